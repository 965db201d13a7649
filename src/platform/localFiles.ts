// Files that come from the player's own disk, and go to it.
import { checkByteCount } from '../formats/fileSizes';
import type { SourceFile } from '../formats/importing/ImportJob';
import { element } from './element';

export const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

export async function sourceOf(file: File): Promise<SourceFile> {
  checkByteCount(file.name, file.size);
  return { name: file.name, bytes: await bytesOf(file) };
}

/** Long enough for any browser to have begun reading it. */
const DOWNLOAD_MILLISECONDS = 60_000;

export function download(name: string, contents: string | Uint8Array): void {
  const type = typeof contents === 'string' ? 'application/json' : 'application/octet-stream';
  const href = URL.createObjectURL(new Blob([contents.slice()], { type }));
  Object.assign(element('a', ''), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

export function askForFiles(accept: string, take: (files: File[]) => void): void {
  const input = Object.assign(element('input', ''), { type: 'file', accept, multiple: true });
  input.onchange = () => take([...(input.files ?? [])]);
  input.click();
}
