// glTF's factors and vertex colours are linear. Images, and colours as people write them, are as the screen shows them.
const GAMMA = 2.2;

export const toShown = (linear: number): number => Math.max(0, linear) ** (1 / GAMMA);
export const fromShown = (shown: number): number => shown ** GAMMA;
