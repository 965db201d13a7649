/** Mono, 16 bits, 8,000 samples a second. */
export function wavOf(seconds) {
  const samples = Int16Array.from({ length: 8000 * seconds }, (_, index) => 8000 * Math.sin(index / 3));
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const size = samples.byteLength;
  const parts = [
    'RIFF',
    words(36 + size),
    'WAVEfmt ',
    words(16, 0x10001, 8000, 16_000, 0x100002),
    'data',
    words(size),
    samples.buffer,
  ];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}
