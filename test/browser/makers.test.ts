import { writeFileSync } from 'node:fs';
import { expect } from 'chai';
import sharp from 'sharp';
import { bspFiles } from '../formats/fixtures/bsp';
import { withSideFiles } from '../formats/fixtures/gltf';
import { editedHouse, HOUSE } from '../project/levels/adopted';
import { folderWith } from '../support/files';
import { useBrowser } from '../support/page';

const VIEWPORT = { width: 384, height: 216 };

/** Where the picture is bright red, as columns for each row that has any. */
async function redRows(tab) {
  const { data, info } = await sharp(await tab.page.screenshot({ animations: 'disabled' }))
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const isRed = (at) => data[at] > 110 && data[at] > 2.5 * data[at + 1];
  const columns = [...Array(info.width).keys()];
  const rows = Array.from({ length: info.height }, (_, y) => columns.filter((x) => isRed(3 * (y * info.width + x))));
  return rows.filter(({ length }) => length > 3);
}

describe("a maker's level in the page", () => {
  const open = useBrowser({ synthesises: false });

  it('is seen through its own camera, lit and not mirrored, from a dropped .gltf with Draco and side files', async () => {
    const path = folderWith({ 'yard.bsp': bspFiles().bsp });
    const tab = await open('', { path: path('yard.bsp'), viewport: VIEWPORT });
    await tab.step(30);
    await tab.runThrough([18.5, -1.5]);
    expect((await tab.state()).player.position[1], "the served map's upper storey").to.equal(4);

    await tab.drop(await withSideFiles(HOUSE, 'draco'));
    await tab.page.waitForFunction("lowwater.state().level === 'house.gltf'");
    await tab.page.addStyleTag({ content: 'body > :not(canvas) { visibility: hidden }' });
    await tab.step(1);
    const rows = await redRows(tab);
    const [arm, stem] = [rows.reduce((a, b) => (b.length > a.length ? b : a)), rows.at(-2)];
    const overhang = { left: stem[0] - arm[0], right: arm.at(-1) - stem.at(-1) };
    expect(overhang.right).to.be.above(overhang.left + 10);
  });

  it('is reloaded where the player stands when it is saved again, and outlasts a half-written export', async () => {
    const path = folderWith({ 'house.glb': HOUSE });
    const tab = await open('', { path: path('house.glb'), viewport: VIEWPORT });
    await tab.hold(['ArrowUp'], 30);
    const { player } = await tab.state();

    const edited = editedHouse((node) => (node('Lodger').translation = [8, 0, -6.5]));
    writeFileSync(path('house.glb'), edited.subarray(0, 9000));
    await tab.page.getByText('it is cut short').waitFor();
    expect(await tab.state()).to.deep.include({ scene: 'play', player });

    writeFileSync(path('house.glb'), edited);
    await tab.page.waitForFunction('lowwater.state().enemies[0].position[0] === 8');
    expect((await tab.state()).player).to.deep.equal(player);
    expect(await tab.page.getByText('it is cut short').count()).to.equal(0);
  });
});
