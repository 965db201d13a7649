import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { folderWith } from '../support/files';
import { useBrowser } from '../support/page';

/** Bytes that memory may grow by: as the script is compiled, and in each trip. A level that is kept is a million. */
const GROWTH = { compiled: 2_000_000, aTrip: 30_000 };

/** Sounds arrive from their workers in real time, some megabytes in all, so the heap is weighed when none is due. */
const COUNT_SOUNDS_DUE = `{
  window.soundsOrdered = window.soundsDue = 0;
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (call, ...rest) {
    if (call.path?.[0] === 'make') {
      soundsOrdered++;
      soundsDue++;
      this.addEventListener('message', () => soundsDue--, { once: true });
    }
    post.call(this, call, ...rest);
  };
}`;

/** Two of the campaign's levels, each with a way to the other where the player arrives, and one enemy who stays put. */
function twoRooms() {
  const game = JSON.parse(readFileSync('assets/game.json', 'utf8'));
  const files = { 'game.json': { ...game, languages: [], start: { level: 'cafe' } } };
  for (const [id, other] of [
    ['cafe', 'yard'],
    ['yard', 'cafe'],
  ]) {
    const plan = JSON.parse(readFileSync(`assets/levels/${id}.level.json`, 'utf8'));
    const door = { type: 'teleporter', kind: 'car', id: 'on', position: plan.spawns.default.position, level: other };
    const enemies = [{ ...plan.enemies[0], pose: 'lying' }];
    files[`levels/${id}.level.json`] = {
      ...plan,
      enemies,
      triggers: [],
      objects: [door, ...plan.objects.filter(({ type }) => type !== 'teleporter')],
    };
    files[`levels/${id}.glb`] = readFileSync(`assets/levels/${id}.glb`);
  }
  return folderWith(files)();
}

export function describeDoorTrips(trips) {
  describe(`${trips} trips through a door`, () => {
    const open = useBrowser({ paints: false });

    it('leave as many meshes, materials, textures and observers, and as much heap', async () => {
      const tab = await open('level=cafe&debug', { path: twoRooms(), viewport: { width: 320, height: 180 } });
      await tab.page.addInitScript(COUNT_SOUNDS_DUE);
      await tab.page.reload();
      await tab.step(0);
      const tools = await tab.page.context().newCDPSession(tab.page);
      async function after(count) {
        for (let trip = 0; trip < count; trip++) {
          const { level } = await tab.state();
          await tab.press('KeyC', 95);
          expect((await tab.state()).level).to.not.equal(level);
        }
        await tab.page.waitForFunction('soundsDue === 0', null, { polling: 50 });
        await tools.send('HeapProfiler.collectGarbage');
        const [held] = (await tab.page.textContent('.debug')).match(/\d+ meshes.*observers/);
        const { usedSize, backingStorageSize } = await tools.send('Runtime.getHeapUsage');
        return { held, heap: usedSize + backingStorageSize };
      }
      const [first, last] = [await after(4), await after(trips)];
      expect(await tab.page.evaluate('soundsOrdered'), 'sounds that were waited for').to.be.above(0);
      expect(last.held).to.equal(first.held);
      expect(last.heap - first.heap).to.be.below(GROWTH.compiled + trips * GROWTH.aTrip);
    }).timeout(60_000 + trips * 15_000);
  });
}
