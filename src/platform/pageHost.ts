import { InputError, messageOf } from '../formats/InputError';
import type { Host } from '../project/Host';
import { GAME_FOLDER, normalised } from '../project/listing';
import { Downloads, downloads } from './downloads';
import { FilesAhead } from './FilesAhead';
import { fetchFromSite } from './offline/siteFiles';
import { pageDecoders } from './pageDecoders';

const onSite = (path: string): string => GAME_FOLDER + normalised(path);

/** Apart from the rest, so that nobody is shown their progress or their failures. */
const unwatched = new Downloads();

export const filesAhead = new FilesAhead(async (path) => fetchFromSite(unwatched, onSite(path), { priority: 'low' }));

export const pageFiles: Omit<Host, 'library'> = {
  async read(path) {
    const address = onSite(path);
    try {
      return (await filesAhead.take(path)) ?? (await fetchFromSite(downloads, address));
    } catch (error) {
      throw new InputError(path, `it could not be downloaded (${messageOf(error)})`);
    }
  },
  decoders: pageDecoders,
};
