import { decodersWith } from '../formats/decoders';
import { InputError, messageOf } from '../formats/InputError';
import type { Host } from '../world/GameFolder';
import { downloads } from './downloads';

const GAME_FOLDER = 'game/';

export const pageHost: Host = {
  async read(path) {
    try {
      return await downloads.fetch(GAME_FOLDER + path.split('/').map(encodeURIComponent).join('/'));
    } catch (error) {
      throw new InputError(path, `it could not be downloaded (${messageOf(error)})`);
    }
  },
  decoders: decodersWith(new URL('draco3dgltf/draco_decoder_gltf.wasm', import.meta.url).href),
};
