import { RATE } from '../src/audio/rate';

/** In place, by halves. The length must be a power of two. */
function fourier(real: Float64Array, imaginary: Float64Array): void {
  const size = real.length;
  for (let index = 1, reversed = 0; index < size; index++) {
    let bit = size >> 1;
    for (; reversed & bit; bit >>= 1) reversed ^= bit;
    reversed ^= bit;
    if (index < reversed) [real[index], real[reversed]] = [real[reversed], real[index]];
  }
  for (let half = 1; half < size; half *= 2) {
    for (let step = 0; step < half; step++) {
      const cosine = Math.cos((Math.PI * step) / half);
      const sine = -Math.sin((Math.PI * step) / half);
      for (let low = step; low < size; low += 2 * half) {
        const high = low + half;
        const turnedReal = real[high] * cosine - imaginary[high] * sine;
        const turnedImaginary = real[high] * sine + imaginary[high] * cosine;
        real[high] = real[low] - turnedReal;
        imaginary[high] = imaginary[low] - turnedImaginary;
        real[low] += turnedReal;
        imaginary[low] += turnedImaginary;
      }
    }
  }
}

/** The power in each of `size / 2` bins, in a Hann window about one sample. */
export function spectrumAt(signal: Float32Array, middle: number, size: number): Float64Array {
  const [real, imaginary] = [new Float64Array(size), new Float64Array(size)];
  for (let index = 0; index < size; index++)
    real[index] = (signal[middle - size / 2 + index] ?? 0) * Math.sin((Math.PI * index) / size) ** 2;
  fourier(real, imaginary);
  return real.subarray(0, size / 2).map((part, bin) => part * part + imaginary[bin] * imaginary[bin]);
}

export const binOf = (hertz: number, size: number): number => Math.round((hertz * size) / RATE);

/** The share of a signal's power that is in each bin, from at most `windows` looks at it. */
export function spectrumOf(signal: Float32Array, size: number, windows = 48): Float64Array {
  const sum = new Float64Array(size / 2);
  const hop = Math.max(size / 4, Math.floor(signal.length / windows));
  for (let middle = 0; middle < signal.length; middle += hop)
    spectrumAt(signal, middle, size).forEach((power, bin) => (sum[bin] += power));
  const total = sum.reduce((all, power) => all + power);
  return sum.map((power) => power / total);
}
