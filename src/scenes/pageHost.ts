import { decodersWith } from '../formats/decoders';
import { InputError, messageOf } from '../formats/InputError';
import type { Host } from '../world/GameFolder';
import { GAME_FOLDER } from '../world/listing';
import { Downloads, downloads } from './downloads';
import { FilesAhead } from './FilesAhead';

const urlOf = (path: string): string => GAME_FOLDER + path.split('/').map(encodeURIComponent).join('/');

/** Apart from the rest, so that nobody is shown their progress or their failures. */
const unwatched = new Downloads();

export const filesAhead = new FilesAhead((path) => unwatched.fetch(urlOf(path), { priority: 'low' }));

export const pageHost: Host = {
  async read(path) {
    try {
      return (await filesAhead.take(path)) ?? (await downloads.fetch(urlOf(path)));
    } catch (error) {
      throw new InputError(path, `it could not be downloaded (${messageOf(error)})`);
    }
  },
  decoders: decodersWith(new URL('draco3dgltf/draco_decoder_gltf.wasm', import.meta.url).href),
};
