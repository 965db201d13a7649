// The one way in which a page changes anything on this computer.
import type { IncomingMessage } from 'node:http';
import { extname, join, sep } from 'node:path';
import { mostBytesOf, overLimit } from '../../formats/fileSizes';
import { isGameFile } from '../../project/gameFiles';
import { replaceFile } from '../build/builtFile';
import type { OpenedPath } from '../hosts';
import { LEADS_OUT, realPathIn } from '../links';
import { isIgnoredName } from '../listFiles';
import { Refusal } from './Refusal';

export const MOST_BYTES = 128_000_000;
/** Windows reads a backslash as a folder and a colon as a stream. */
const UNSAFE_LETTER = /[\\:\p{Cc}]/u;

export class Saver {
  private latest: Promise<unknown> = Promise.resolve();

  constructor(private readonly opened: OpenedPath) {}

  async save(path: string, request: IncomingMessage): Promise<void> {
    checkSender(request);
    const { isWritable, home } = this.opened;
    if (!isWritable) throw new Refusal(403, 'this is not a game folder of your own; "lowwater init" starts one');
    checkName(path);
    const bytes = await bodyOf(request, Math.min(MOST_BYTES, mostBytesOf(path)));
    // One at a time, so that two saves of one file end as the later.
    const saving = this.latest.then(() => replaceFile(destinationOf(home.folder, path), bytes));
    this.latest = saving.catch(() => undefined);
    await saving;
  }
}

/** A browser always says where a PUT comes from. Only a program on this computer can leave it out. */
function checkSender({ headers }: IncomingMessage): void {
  if (headers.origin !== undefined && headers.origin !== `http://${headers.host}`)
    throw new Refusal(403, "only the game's own page may save");
}

function checkName(path: string): void {
  if (UNSAFE_LETTER.test(path) || path.split('/').some((name) => name === '' || isIgnoredName(name)))
    throw new Refusal(403, `${path}: it is hidden, or outside the game's folder`);
  if (!isGameFile(path)) throw new Refusal(403, `${path}: a game has no use for such a file`);
}

/** A link inside the folder is kept, and the file that it leads to is saved. */
function destinationOf(folder: string, path: string): string {
  const real = realPathIn(folder, join(folder, path));
  if (real === undefined) throw new Refusal(403, `${path}: ${LEADS_OUT}`);
  if (real.split(sep).some(isIgnoredName) || extname(real).toLowerCase() !== extname(path).toLowerCase())
    throw new Refusal(403, `${path}: a link leads it to a hidden file, or to one of another type`);
  return join(folder, real);
}

/** It throws if the sender hangs up part way. */
async function bodyOf(request: IncomingMessage, most: number): Promise<Uint8Array> {
  const length = Number(request.headers['content-length']);
  if (Number.isNaN(length)) throw new Refusal(411, 'a file must be sent with its length');
  if (length > most) throw new Refusal(413, overLimit(most));
  return Buffer.concat((await request.toArray()) as Buffer[]);
}
