// The page's way to the files of its site. On an exported one it accepts only those of its own version.
import { addressOf, belongsTo, hasFile, RELEASE_ID, urlOf, type Release } from '../../project/release';
import { t } from '../../text';
import type { Downloads } from '../downloads';

/** A replay is no part of a version, and may be put beside the others at any time. */
const REPLAYS = 'game/replays/';

const embedded = document.getElementById(RELEASE_ID)?.textContent;
/** There is none under `lowwater serve`, where files change as they are edited. */
export const release = embedded ? (JSON.parse(embedded) as Release) : undefined;

/** `path` is from the site's root. Nothing, if there is no such file. */
export async function fetchFromSite(
  downloads: Downloads,
  path: string,
  init?: RequestInit,
): Promise<Uint8Array | undefined> {
  if (!release) return downloads.fetch(urlOf(path), init);
  if (!hasFile(release, path)) return path.startsWith(REPLAYS) ? downloads.fetch(urlOf(path), init) : undefined;
  // While a site was being uploaded, the HTTP cache may have taken an old file for the new one.
  for (const cache of ['default', 'reload'] as const) {
    const bytes = await downloads.fetch(addressOf(release, path), { ...init, cache });
    if (bytes && belongsTo(release, path, bytes)) return bytes;
  }
  downloads.failures++;
  throw new Error(t('shell.outdated'));
}
