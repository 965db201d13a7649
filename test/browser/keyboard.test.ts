import { expect } from 'chai';
import { flatDistance } from '../../src/math/vector';
import { useBrowser } from '../support/page';
import { smallGame } from './siteVisits';

describe('in a browser, a key that was held', function () {
  this.timeout(240_000);
  const open = useBrowser({ paints: false, synthesises: false });

  /** Each begins with the key down. Only at a door does the page hear it come up. */
  const INTERRUPTIONS = {
    async 'another window'(tab) {
      await tab.page.evaluate("dispatchEvent(new Event('blur'))");
      await tab.press('Escape', 0);
    },
    async 'a menu'(tab) {
      await tab.press('Escape', 0);
      await tab.press('Escape', 0);
    },
    async 'a door'(tab) {
      await tab.press('KeyC', 10);
      expect((await tab.state()).scene).to.equal('door');
      await tab.page.keyboard.up('KeyS');
      await tab.step(90);
    },
  };

  it('moves the player no more after another window, a menu or a door', async () => {
    const tab = await open('level=first', { path: smallGame(1), viewport: { width: 320, height: 180 } });
    async function metresIn(ticks) {
      const before = await tab.state();
      await tab.step(ticks);
      const after = await tab.state();
      expect(after.tick, 'the game is running').to.equal(before.tick + ticks);
      return flatDistance(before.player.position, after.player.position);
    }
    for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
      await tab.page.keyboard.down('KeyS');
      expect(await metresIn(2), `before ${name}`).to.be.above(0);
      await interrupt(tab);
      expect(await metresIn(30), `after ${name}`).to.equal(0);
      await tab.page.keyboard.up('KeyS');
    }
  });
});
