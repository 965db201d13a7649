import { expect } from 'chai';
import { chainOf, clipOf, glbOf } from '../animation/puppet';
import { figureFiles } from '../formats/fixtures/smd';
import { useBrowser } from '../support/page';

const VIEWPORT = { width: 640, height: 360 };
/** The controls are to the left of this. */
const PANEL = 0.36 * VIEWPORT.width;

const pixelsChanged = (a, b) =>
  a.filter((luma, at) => at % VIEWPORT.width > PANEL && Math.abs(luma - b[at]) > 30).length;

describe('the model viewer', function () {
  this.timeout(240_000);
  const open = useBrowser({ synthesises: false });

  it('opens from the title and from dropped files, and its controls move what is drawn', async () => {
    const tab = await open('', { viewport: VIEWPORT });
    const field = (label) => tab.page.getByLabel(label, { exact: true });
    const fetched = () => tab.page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name).join()");
    const changeFrom = async (act) => {
      const before = await tab.lumas();
      await act();
      await tab.step(20);
      return pixelsChanged(before, await tab.lumas());
    };
    expect(await fetched()).not.to.match(/viewer|convert|\.glb/);
    await tab.page.click('text=Model viewer');
    await tab.step(0);
    expect((await tab.state()).scene).to.equal('viewer');

    await field('Speed').fill('0');
    await tab.step(2);
    expect(await changeFrom(() => undefined), 'at no speed').to.equal(0);
    expect(await changeFrom(() => field('Clip').selectOption('run')), 'another clip').to.be.above(300);
    await field('Blend with').selectOption('aim-handgun-level');
    expect(await changeFrom(() => field('Share').fill('1')), 'a blend').to.be.above(300);
    expect(await changeFrom(() => field('Attach').selectOption('handgun')), 'an attachment').to.be.above(10);
    await field('Turn').selectOption('spine');
    expect(await changeFrom(() => field('Pitch').fill('-60')), 'a turned bone').to.be.above(300);
    expect(await changeFrom(() => field('Show the skeleton').check()), 'the skeleton').to.be.above(100);

    await tab.drop(figureFiles());
    await field('Clip').selectOption('walk');
    await field('Backwards').check();
    await tab.step(2);
    expect(await tab.page.textContent('.status')).to.equal('Frame 1 of 2 at 30 fps');

    const bones = chainOf(200);
    const bend = clipOf('bend', () => ({ 'link 150': { turn: [0, 0, 1.5] } }), { bones });
    await tab.drop({ 'snake.glb': await glbOf([clipOf('idle', () => ({}), { bones }), bend], { bones }) });
    expect(await changeFrom(() => field('Clip').selectOption('bend')), 'the 150th bone').to.be.above(300);

    await tab.drop({ 'broken.mdl': 'IDST' });
    expect(await tab.page.textContent('.notice')).to.match(/^broken\.mdl: /);
    await tab.press('Escape');
    expect((await tab.state()).scene).to.equal('title');
  });
});
