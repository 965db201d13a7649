import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { keysOf, memoryBacking } from '../../src/platform/storage/browserStorage';

/**
 * What the first release stored in Chromium: the campaign at /html/1001/ and the example at /html/2002/, both exported.
 * In IndexedDB's values, `{ base64 }` stands for bytes and `{ undefined: true }` for nothing.
 */
export const RELEASED_STORAGE = JSON.parse(
  gunzipSync(readFileSync('test/fixtures/release-1/browser-storage.json.gz')).toString(),
);

/** Like a browser's, it refuses a write that takes it further past `quota` characters. */
export function limitedBacking(items = {}) {
  const backing = memoryBacking();
  const { setItem, getItem } = backing;
  for (const [key, text] of Object.entries(items)) setItem(key, text);
  return Object.assign(backing, {
    quota: Infinity,
    contents: () => Object.fromEntries(keysOf(backing).map((key) => [key, getItem(key)])),
    used: () => Object.entries(backing.contents()).flat().join('').length,
    setItem(key, text) {
      const growth = text.length - (getItem(key)?.length ?? -key.length);
      if (growth > 0 && backing.used() + growth > backing.quota) throw new DOMException('full', 'QuotaExceededError');
      setItem(key, text);
    },
  });
}
