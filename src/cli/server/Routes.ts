import type { IncomingMessage, ServerResponse } from 'node:http';
import sirv from 'sirv';
import { InputError, messageOf } from '../../formats/InputError';
import { hashText } from '../../math/hash';
import { GAME_FOLDER, LISTING_FILE, LISTING_VERSION, type Listing } from '../../project/listing';
import type { OpenedPath } from '../hosts';
import { listFiles } from '../listFiles';
import { ChangeStream } from './ChangeStream';
import { Refusal } from './Refusal';
import { Saver } from './Saver';

const GAME_ROUTE = `/${GAME_FOLDER}`;
/** Any other name is another site that has pointed its own at this computer. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

export class Routes {
  private readonly changes: ChangeStream;
  private readonly saver: Saver;
  private readonly sendPage: (request: IncomingMessage, response: ServerResponse) => void;

  constructor(
    private readonly opened: OpenedPath,
    private readonly pageFolder: string,
  ) {
    this.changes = new ChangeStream(opened.home);
    this.saver = new Saver(opened);
    this.sendPage = sirv(pageFolder, { dev: true, extensions: ['html'] });
  }

  answer(request: IncomingMessage, response: ServerResponse): void {
    this.route(request, response).catch((error: unknown) => {
      const status = error instanceof Refusal ? error.status : error instanceof InputError ? 500 : 400;
      // Closed, so that the rest of a refused upload is not waited for.
      response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8', Connection: 'close' });
      response.end(messageOf(error));
    });
  }

  private async route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, headers, url = '/' } = request;
    if (!OWN_HOST.test(headers.host ?? '')) throw new Refusal(403, 'this server answers only to its own address');
    const { pathname, searchParams } = new URL(url, `http://${headers.host}`);
    const path = pathname.startsWith(GAME_ROUTE) ? decodeURIComponent(pathname.slice(GAME_ROUTE.length)) : undefined;
    const { level } = this.opened;

    if (method === 'PUT' && path !== undefined) {
      await this.saver.save(path, request);
      response.writeHead(204).end();
    } else if (method !== 'GET' && method !== 'HEAD') throw new Refusal(405, `${method} is not allowed here`);
    else if (path !== undefined) await this.sendGameFile(path, response);
    else if (pathname === '/events' && method === 'GET') await this.changes.add(response);
    else if (pathname === '/' && level !== undefined && !searchParams.has('level')) {
      searchParams.set('level', level);
      response.writeHead(302, { Location: `/?${searchParams.toString()}` }).end();
    } else this.sendPage(request, response);
  }

  private async sendGameFile(path: string, response: ServerResponse): Promise<void> {
    const body = path === LISTING_FILE ? JSON.stringify(await this.listing()) : await this.read(path);
    response.writeHead(body ? 200 : 404, {
      'Content-Type': path.endsWith('.json') ? 'application/json' : 'application/octet-stream',
      'Content-Length': body ? Buffer.byteLength(body) : 0,
      'Cache-Control': 'no-store',
    });
    response.end(body);
  }

  /** The page names the file, and has no need to know where the folder is. */
  private read(path: string): Promise<Uint8Array | undefined> {
    return this.opened.host.read(path).catch((error: unknown) => {
      throw error instanceof InputError ? new Refusal(403, error.reason) : error;
    });
  }

  private async listing(): Promise<Listing> {
    const { home, isLoose, level, isWritable, list } = this.opened;
    return {
      version: LISTING_VERSION,
      id: hashText(isLoose ? `${home.folder}/${level}` : home.folder),
      writable: isWritable,
      files: await list(),
      page: await listFiles(this.pageFolder),
    };
  }
}
