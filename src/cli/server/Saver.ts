// The one way in which a page changes anything on this computer.
import { lstat } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { isGameFile } from '../../world/gameFiles';
import { replaceFile } from '../build/builtFile';
import type { OpenedPath } from '../hosts';
import { isPassedOver } from '../listFiles';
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
    const bytes = await bodyOf(request);
    // One at a time, so that two saves of one file end as the later.
    const saving = this.latest.then(async () => {
      await refuseLinks(home.folder, path);
      await replaceFile(join(home.folder, path), bytes);
    });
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
  if (UNSAFE_LETTER.test(path) || path.split('/').some((name) => name === '' || isPassedOver(name)))
    throw new Refusal(403, `${path}: it is hidden, or outside the game's folder`);
  if (!isGameFile(path)) throw new Refusal(403, `${path}: a game has no use for such a file`);
}

async function refuseLinks(folder: string, path: string): Promise<void> {
  let reached = folder;
  for (const name of path.split('/')) {
    reached = join(reached, name);
    if ((await lstat(reached).catch(() => undefined))?.isSymbolicLink())
      throw new Refusal(403, `${path}: "${name}" is a link, which may lead out of the game's folder`);
  }
}

/** It throws if the sender hangs up part way. */
async function bodyOf(request: IncomingMessage): Promise<Uint8Array> {
  const length = Number(request.headers['content-length']);
  if (Number.isNaN(length)) throw new Refusal(411, 'a file must be sent with its length');
  if (length > MOST_BYTES) throw new Refusal(413, `it is over the limit of ${MOST_BYTES / 1e6} MB`);
  return Buffer.concat((await request.toArray()) as Buffer[]);
}
