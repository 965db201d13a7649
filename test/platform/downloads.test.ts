import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { expect } from 'chai';
import { Downloads } from '../../src/platform/downloads';
import { refusalOf } from '../support/files';

describe('downloads', () => {
  const FILE = Buffer.alloc(300_000, 7);
  const server = createServer(({ url }, response) => {
    const body = url === '/packed' ? gzipSync(FILE) : FILE;
    response.writeHead(url === '/missing' ? 404 : 200, {
      'Content-Length': body.length,
      ...(url === '/packed' && { 'Content-Encoding': 'gzip' }),
    });
    if (url === '/cut') response.write(body.subarray(0, 1000), () => response.destroy());
    else response.end(body);
  });
  let downloads, counts;
  const get = (path) => downloads.fetch(`http://127.0.0.1:${server.address().port}${path}`);

  before((done) => void server.listen(0, '127.0.0.1', done));
  after(() => server.close().closeAllConnections());
  beforeEach(() => {
    [downloads, counts] = [new Downloads(), []];
    downloads.onProgress = (progress) => counts.push(progress);
  });

  it('count real bytes, and never more than are expected', async () => {
    expect(FILE.equals(await get('/plain'))).to.equal(true);
    expect(counts[0]).to.deep.equal({ received: 0, expected: FILE.length });
    expect(FILE.equals(await get('/packed'))).to.equal(true);
    expect(counts.at(-1)).to.deep.equal({ received: 2 * FILE.length, expected: 2 * FILE.length });
    expect(counts.filter(({ received, expected }) => received > expected)).to.deep.equal([]);
  });

  it('tell a broken download, which is worth another try, from a missing file', async () => {
    expect(await get('/missing')).to.equal(undefined);
    expect(downloads.failures).to.equal(0);
    expect(await refusalOf(get('/cut'))).not.to.equal('it was accepted');
    expect(downloads.failures).to.equal(1);
    downloads.restartCount();
    expect(counts.at(-1)).to.deep.equal({ received: 0, expected: 0 });
  });
});
