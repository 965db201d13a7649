import type { Decoders } from './glb';

/** Each is fetched only for a file that needs it. */
export const decoders: Decoders = {
  async meshopt() {
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    return MeshoptDecoder;
  },
};
