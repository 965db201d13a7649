/** The sizes of text that the options offer, as multiples of the usual one. */
export const TEXT_SIZES = { small: 0.85, normal: 1, large: 1.2, largest: 1.4 };
