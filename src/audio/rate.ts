/** Samples a second, for the synthesiser and the audio context alike, so that nothing is resampled twice. */
export const RATE = 32_000;
