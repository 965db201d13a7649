import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError } from '../formats/InputError';
import { GameFolder } from '../project/GameFolder';
import { BUNDLE_FOLDER, checkPageIsBuilt } from './files';
import { openPath } from './hosts';
import { Routes } from './server/Routes';

const LOOPBACK = '127.0.0.1';

export async function serve(
  path: string | undefined,
  port: number,
  page = BUNDLE_FOLDER,
): Promise<{ url: string; server: Server }> {
  const opened = await openPath(path);
  // A broken file is better reported here, at once, than in a page that has yet to be opened.
  const folder = await GameFolder.open(opened.host);
  if (opened.level !== undefined) await folder.level(opened.level);
  checkPageIsBuilt(page);

  const routes = new Routes(opened, page);
  const server = createServer((request, response) => routes.answer(request, response));
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new InputError(
      `port ${port}`,
      error.code === 'EADDRINUSE' ? 'it is in use; choose another with --port' : error.message,
    );
  });
  return { url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`, server };
}
