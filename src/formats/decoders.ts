import type { Decoders } from './glb';

/** Each is fetched only for a file that needs it. Node finds Draco's WebAssembly by itself; a page gives its address. */
export const decodersWith = (dracoWasm?: string): Decoders => ({
  async meshopt() {
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    return MeshoptDecoder;
  },
  async draco() {
    const draco = await import(/* webpackChunkName: "convert-draco" */ 'draco3dgltf');
    return draco.default.createDecoderModule(dracoWasm === undefined ? {} : { locateFile: () => dracoWasm });
  },
});

export const decoders = decodersWith();
