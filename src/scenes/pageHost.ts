import { decoders } from '../formats/decoders';
import { InputError, messageOf } from '../formats/InputError';
import type { Host } from '../world/GameFolder';

const GAME_FOLDER = 'game/';

export const pageHost: Host = {
  async read(path) {
    try {
      const response = await fetch(GAME_FOLDER + path.split('/').map(encodeURIComponent).join('/'));
      if (response.status === 404) return undefined;
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      return new Uint8Array(await response.arrayBuffer());
    } catch (error) {
      throw new InputError(path, `it could not be downloaded (${messageOf(error)})`);
    }
  },
  decoders,
};
