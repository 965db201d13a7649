import { expect } from 'chai';
import { setTimeout as sleep } from 'node:timers/promises';
import { StaticHost } from '../../tools/staticHost';
import { useChromium } from '../support/page';
import { expectFault, takeFaults } from '../support/pageFaults';

const FILES = {
  'index.html': '<!doctype html><body>',
  'throws.js': 'throw new Error("planted")',
  'rejects.js': 'Promise.reject(new Error("planted"))',
  'nests.js': 'self.inner = new Worker("rejects.js")',
  'service.js': 'onmessage = () => Promise.reject(new Error("planted"))',
};

const FAULTS = {
  'an error in a page': 'setTimeout(() => { throw new Error("planted") })',
  'a rejection in a page': 'Promise.reject(new Error("planted"))',
  'an error in a worker, though the page handles it': '(self.kept = new Worker("throws.js")).onerror = () => false',
  'a rejection in a worker': 'self.kept = new Worker("rejects.js")',
  "a rejection in a worker's worker": 'self.kept = new Worker("nests.js")',
  'a rejection in a service worker': `navigator.serviceWorker.register("service.js");
    navigator.serviceWorker.ready.then(({ active }) => setInterval(() => active.postMessage(0), 50))`,
  'a failure screen': 'document.body.innerHTML = "<p class=failure>planted</p>"',
};

describe('the watch on every test browser', () => {
  const browser = useChromium();
  let host, page;

  before(async () => {
    host = await StaticHost.start();
    host.deploy(
      '',
      Object.entries(FILES).map(([name, text]) => [name, Buffer.from(text)]),
    );
  });
  beforeEach(async () => {
    page = await browser().newPage();
    await page.goto(host.url);
  });
  after(() => host?.close());

  for (const [what, script] of Object.entries(FAULTS)) {
    it(`notices ${what}`, async () => {
      await page.evaluate(`${script}; undefined`);
      const found = [];
      while (found.length === 0 && !page.isClosed()) found.push(...(await sleep(20).then(takeFaults)));
      await page.close();
      for (const fault of [...found, ...takeFaults()]) expect(fault).to.include('planted');
    });
  }

  it('fails a test that expects a fault and has none', async () => {
    expectFault(/planted/);
    await page.close();
    expect(takeFaults()).to.deep.equal(['no fault was /planted/']);
  });
});
