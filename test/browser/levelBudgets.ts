import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { folderWith } from '../support/files';
import { medianOf, useBrowser } from '../support/page';

/** One of the campaign's levels, with no cutscene to take the camera and the keys. */
function unscripted(id) {
  const read = (file) => JSON.parse(readFileSync(`assets/${file}`, 'utf8'));
  const plan = read(`levels/${id}.level.json`);
  return folderWith({
    'game.json': { ...read('game.json'), languages: [] },
    [`levels/${id}.level.json`]: { ...plan, triggers: [] },
    [`levels/${id}.glb`]: readFileSync(`assets/levels/${id}.glb`),
  })();
}

export function describeLevelBudgets(levels) {
  describe("the campaign's picture", function () {
    this.timeout(240_000);
    const open = useBrowser({ synthesises: false });

    for (const level of levels) {
      it(`keeps to its budgets in ${level}, with the flashlight on if it starts with one, and can be read`, async () => {
        const tab = await open(`level=${level}`, { path: unscripted(level) });
        await tab.step(1);
        const { shot, player, frame: unlit } = await tab.state();
        expect(shot).to.include({ isBuilt: true, isCutscene: false });
        expect(medianOf(await tab.lumas())).to.be.at.least(30);
        await tab.press('KeyF');
        const { drawCalls, triangles } = (await tab.state()).frame;
        expect(drawCalls > unlit.drawCalls, 'a shadow map is drawn').to.equal(player.items.includes('flashlight'));
        expect(drawCalls).to.be.within(5, 60);
        expect(triangles).to.be.within(10_000, 100_000);
      });
    }
  });
}
