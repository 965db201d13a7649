import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { InputError, messageOf } from '../formats/InputError';
import { GameFolder } from '../world/GameFolder';
import { BUNDLE_FOLDER } from './files';
import { openPath, type OpenedPath } from './hosts';

const LOOPBACK = '127.0.0.1';
const GAME_ROUTE = '/game/';
/** Any other name is another site that has pointed its own at this computer. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

export async function serve(
  path: string | undefined,
  port: number,
  page = BUNDLE_FOLDER,
): Promise<{ url: string; server: Server }> {
  const opened = await openPath(path);
  // A broken file is better reported here, at once, than in a page that has yet to be opened.
  const folder = await GameFolder.open(opened.host);
  if (opened.level !== undefined) await folder.level(opened.level);
  if (!existsSync(join(page, 'index.html'))) {
    throw new InputError(page, 'the page has not been built; "npm start" builds and serves it');
  }

  const serveBundle = sirv(page, { dev: true, extensions: ['html'] });
  const server = createServer((request, response) => {
    respond(opened, request, response).then(
      (isAnswered) => isAnswered || serveBundle(request, response),
      (error: unknown) => response.writeHead(error instanceof InputError ? 500 : 400).end(messageOf(error)),
    );
  });
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new InputError(
      `port ${port}`,
      error.code === 'EADDRINUSE' ? 'it is in use; choose another with --port' : error.message,
    );
  });
  return { url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`, server };
}

/** Says whether it answered. What it leaves is the page's own files. */
async function respond(
  { host, level }: OpenedPath,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<boolean> {
  const { pathname, searchParams } = new URL(request.url ?? '/', `http://${LOOPBACK}`);
  if (!OWN_HOST.test(request.headers.host ?? '')) response.writeHead(403).end();
  else if (request.method !== 'GET' && request.method !== 'HEAD') response.writeHead(405).end();
  else if (pathname === '/' && level !== undefined && !searchParams.has('level')) {
    searchParams.set('level', level);
    response.writeHead(302, { Location: `/?${searchParams.toString()}` }).end();
  } else if (pathname.startsWith(GAME_ROUTE)) {
    const bytes = await host.read(decodeURIComponent(pathname.slice(GAME_ROUTE.length)));
    const type = pathname.endsWith('.json') ? 'application/json' : 'application/octet-stream';
    response.writeHead(bytes ? 200 : 404, { 'Content-Type': type, 'Cache-Control': 'no-store' }).end(bytes);
  } else return false;
  return true;
}
