/** Decibels and seconds. The compressor makes up about 3 dB of its own accord. */
const LIMIT = { threshold: -6, knee: 0, ratio: 20, attack: 0.001, release: 0.18 };
/** What gets past the compressor is rounded off from the knee to the ceiling. */
const KNEE = 0.8;
const CEILING = 0.98;
const CURVE_POINTS = 1025;

const rounded = (sample: number): number =>
  Math.abs(sample) <= KNEE
    ? sample
    : Math.sign(sample) * (KNEE + (CEILING - KNEE) * Math.tanh((Math.abs(sample) - KNEE) / (CEILING - KNEE)));

/** Returns the node to play into. */
export function limiterInto(output: AudioNode): AudioNode {
  const compressor = new DynamicsCompressorNode(output.context, LIMIT);
  const curve = Float32Array.from({ length: CURVE_POINTS }, (_, point) =>
    rounded((2 * point) / (CURVE_POINTS - 1) - 1),
  );
  compressor.connect(new WaveShaperNode(output.context, { curve })).connect(output);
  return compressor;
}
