// One version of an exported site. Its index.html carries the digest of every other file, so a page knows from its first
// byte which files are its own, whatever the host or a cache may hold by the time that it asks for them.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

export const INDEX = 'index.html';
export const WORKER = 'offline.js';
/** What the index itself links to. The bundler names each file that these ask for after its contents. */
export const ENTRIES = ['main.js', 'main.css'];
export const RELEASE_ID = 'release';

const TAG = `<script type="application/json" id="${RELEASE_ID}">`;
const EMBEDDED = new RegExp(`${TAG}(.*?)</script>`);
const LINK = /\b(src|href)="([\w.]+)(?:\?v=\w+" integrity="[^"]*" crossorigin="anonymous)?"/g;
const DIGEST_BYTES = 8;
const TEXT = /\.(json|gltf|obj|mtl|smd|qc|svg|txt)$/i;
const CARRIAGE_RETURN = 13;

export interface Release {
  version: string;
  /** By path from the site's root. */
  digests: Record<string, string>;
}

const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
const decode = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

/** Git may change a text file's line endings on its way to the host. */
function digestOf(path: string, bytes: Uint8Array): string {
  const counted = TEXT.test(path) ? bytes.filter((byte) => byte !== CARRIAGE_RETURN) : bytes;
  return bytesToHex(sha256(counted).subarray(0, DIGEST_BYTES));
}

/** The index with the release of `files` written into it, in place of any earlier one. */
export function stampedIndex(index: Uint8Array, files: ReadonlyMap<string, Uint8Array>): Uint8Array {
  const digests = Object.fromEntries([...files].map(([path, bytes]) => [path, digestOf(path, bytes)]));
  const html = decode(index)
    .replace(EMBEDDED, '')
    .replace(LINK, (link, attribute: string, path: string) => {
      const bytes = files.get(path);
      if (!bytes || !ENTRIES.includes(path)) return link;
      const integrity = `sha256-${btoa(String.fromCharCode(...sha256(bytes)))}`;
      return `${attribute}="${path}?v=${digests[path]}" integrity="${integrity}" crossorigin="anonymous"`;
    });
  const release: Release = { version: digestOf(INDEX, encode(html + JSON.stringify(digests))), digests };
  const json = JSON.stringify(release).replaceAll('<', '\\u003c');
  return encode(html.replace(/(?=<\/head>)|$/, () => `${TAG}${json}</script>`));
}

export function releaseIn(index: Uint8Array): Release | undefined {
  const json = EMBEDDED.exec(decode(index))?.[1];
  return json === undefined ? undefined : (JSON.parse(json) as Release);
}

export const pathsOf = ({ digests }: Release): string[] => [INDEX, ...Object.keys(digests)];

export const hasFile = ({ digests }: Release, path: string): boolean => path === INDEX || Object.hasOwn(digests, path);

export const urlOf = (path: string): string => path.split('/').map(encodeURIComponent).join('/');

/** It changes whenever the file does, so no cache answers it with an older one. */
export const addressOf = ({ version, digests }: Release, path: string): string =>
  `${urlOf(path)}?v=${path === INDEX ? version : digests[path]}`;

/** Some hosts add markup of their own to an index, so it is known by what it carries. */
export const belongsTo = ({ version, digests }: Release, path: string, bytes: Uint8Array): boolean =>
  path === INDEX ? releaseIn(bytes)?.version === version : digestOf(path, bytes) === digests[path];
