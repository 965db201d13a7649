import { expect } from 'chai';
import { folderWith } from '../support/files';
import { glbOf } from '../support/glb';
import { useBrowser } from '../support/page';
import { box, floor, ramp, rotated, spiralStairs, stairs, table } from '../support/shapes';

const VIEWPORT = { width: 640, height: 640 };

describe('the debug overlay', function () {
  this.timeout(180_000);
  const open = useBrowser({ synthesises: false });

  async function compareWithGpu(tab) {
    await tab.page.check('text=GPU depth');
    const text = await (await tab.page.waitForSelector('.results:has-text("compared")')).textContent();
    const [compared, disagreeing] = text.match(/\d+/g).map(Number);
    return { compared, disagreeing };
  }

  it("finds that Babylon's depth render agrees with our top layer, on moved and mirrored nodes", async () => {
    const parts = [
      ramp(1, 1, 3, 5, 0, 3),
      floor(-7, -7, 7, 7),
      box(-5, 3, -5, -2, 3.2, 0),
      ...rotated([...stairs(3, 4, -5, 8), ...table(-3, 4)], 0.4),
      ...spiralStairs(9),
    ];
    const glb = await glbOf(parts, ([slope]) => slope.setScale([-1, 0.8, 1]).setTranslation([0.5, 0.3, 1]));
    const tab = await open('debug', { path: folderWith({ 'site.glb': glb })('site.glb'), viewport: VIEWPORT });
    const { compared, disagreeing } = await compareWithGpu(tab);
    expect(compared).to.be.above(25_000);
    expect(disagreeing).to.equal(0);
  });

  it('finds the same of the yard, whose self-test passes', async () => {
    const tab = await open('debug&level=yard', { viewport: VIEWPORT });
    const { compared, disagreeing } = await compareWithGpu(tab);
    expect(compared).to.be.above(25_000);
    expect(disagreeing).to.equal(0);
    await tab.page.click('text=Self-test');
    expect(await tab.page.textContent('.results')).to.match(/^\d{3,} waypoints reached, 0 findings$/);
  });
});
