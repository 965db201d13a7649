import { expect } from 'chai';
import { describeDoorTrips } from './doorTrips';
import { useBrowser } from '../support/page';
import { expectFault } from '../support/pageFaults';

describeDoorTrips(4);

describe('the level behind a door', function () {
  this.timeout(240_000);
  const open = useBrowser({ paints: false, synthesises: false });
  const turnAndOpen = async (tab) => {
    await tab.hold(['KeyV', 'ArrowDown'], 20);
    await tab.press('KeyC', 100);
  };

  it('is fetched ahead, so the door needs no network', async () => {
    const tab = await open('level=cafe');
    await tab.step(1);
    const fetched = () => tab.page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)");
    await tab.page.waitForFunction(
      "performance.getEntriesByType('resource').some(({ name }) => name.endsWith('yard.glb'))",
    );
    // Its models are asked for next, and then nothing more.
    for (let count = -1; count < (await fetched()).length; await tab.page.waitForTimeout(1000))
      count = (await fetched()).length;
    await tab.page.route('**/game/**', (route) => route.abort());
    await turnAndOpen(tab);
    expect(await tab.state()).to.include({ scene: 'play', level: 'yard' });
  });

  it('can be tried again when its download fails, with nothing lost', async () => {
    expectFault(/failure screen.*levels\/yard.glb/s);
    const hashes = [];
    for (const fails of [false, true]) {
      const tab = await open('', { viewport: { width: 320, height: 180 } });
      if (fails) await tab.page.route('**/yard.glb', (route) => route.abort());
      await tab.page.goto(`${tab.page.url()}&level=cafe`);
      await tab.step(0);
      await tab.hold(['KeyV', 'ArrowDown'], 20);
      await tab.press('KeyC', 91);
      if (fails) {
        expect(await tab.page.textContent('.failure .cause')).to.include('levels/yard.glb');
        await tab.page.unrouteAll();
        await tab.press('Enter', 0);
      }
      await tab.step(30);
      expect(await tab.state()).to.nested.include({ scene: 'play', level: 'yard', 'player.ammo': 12 });
      hashes.push((await tab.state()).hash);
    }
    expect(hashes[1]).to.equal(hashes[0]);
  });
});
