import { softClip } from '../dsp/softClip';

/** Decibels and seconds. The compressor makes up about 3 dB of its own accord. */
const LIMIT = { threshold: -6, knee: 0, ratio: 20, attack: 0.001, release: 0.18 };
/** What gets past the compressor is rounded off. */
const PEAKS = { knee: 0.8, ceiling: 0.98 };
const CURVE_POINTS = 1025;

/** Returns the node to play into. */
export function limiterInto(output: AudioNode): AudioNode {
  const compressor = new DynamicsCompressorNode(output.context, LIMIT);
  const curve = Float32Array.from({ length: CURVE_POINTS }, (_, point) =>
    softClip((2 * point) / (CURVE_POINTS - 1) - 1, PEAKS),
  );
  compressor.connect(new WaveShaperNode(output.context, { curve })).connect(output);
  return compressor;
}
