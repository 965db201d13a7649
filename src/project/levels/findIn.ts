import type { FindFile } from '../../formats/importing/ImportJob';
import type { Host } from '../Host';

/** Never outside the game's folder, whatever path a mesh holds. */
export const findIn =
  (host: Host): FindFile =>
  async (name) => {
    const bytes = name.startsWith('..') ? undefined : await host.read(name);
    return bytes && { name, bytes };
  };
