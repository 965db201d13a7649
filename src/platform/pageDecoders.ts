import { decodersWith } from '../formats/decoders';

/** Apart from the page's host, since the editor's workers need them too and have no document. */
export const pageDecoders = decodersWith(new URL('draco3dgltf/draco_decoder_gltf.wasm', import.meta.url).href);
