import { existsSync, readFileSync } from 'node:fs';
import { expect } from 'chai';
import sharp from 'sharp';
import { checkGame } from '../../src/check';
import { exportSite } from '../../src/cli/export';
import { openPath } from '../../src/cli/hosts';
import { bareSvg } from '../../src/formats/metadata/bareSvg';
import { readPicture } from '../../src/project/documentPictures';
import { MODEL_RULES } from '../../src/project/modelRules';
import { folderWith } from '../support/files';
import { recipeFiles } from '../support/handlingRecipe';
import { hasSecret, photograph } from '../support/secrets';

const SHAPES = `<defs><path id="p" d="M1 1 8 8H1Z"/></defs><style><![CDATA[g > use { fill: red }]]></style>`;
/** As a drawing program saves it, with what a page could run. */
const SAVED = `\uFEFF<?xml version="1.0"?>\r\n<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">
<!-- SECRET --><svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:e="SECRET"
 width='9' height="9" e:docname="SECRET" data-name="SECRET" onload="SECRET()">
<title>SECRET</title><metadata><e:author><text>SECRET</text></e:author></metadata><script>SECRET()</script>
<foreignObject><p>SECRET</p></foreignObject>${SHAPES}<a href="javascript:SECRET()"><set to="SECRET"/></a>
<g id='a" x="1'><use xlink:href="#p"/></g></svg><!-- SECRET -->`;

const bare = (svg) => bareSvg('a.svg', Buffer.from(svg));
const pixelsOf = (svg) => sharp(Buffer.from(svg)).raw().toBuffer();

describe("a document's picture", () => {
  it('keeps what an SVG draws, and loses its notes, links and script', async () => {
    expect(bare(SAVED)).not.to.match(/secret/i);
    expect(bare(bare(SAVED))).to.equal(bare(SAVED));
    const drawn = await pixelsOf(bare(SAVED));
    expect([...drawn]).to.include(255);
    expect(drawn).to.deep.equal(await pixelsOf(SAVED));
  });

  it('is refused if the SVG is cut short, is none, or holds another picture', () => {
    for (const svg of ['', '<html/>', '<svg><g></svg>', '<svg><g a=b/></svg>', SAVED.slice(0, 400)])
      expect(() => bare(svg), svg).to.throw('a.svg: it is not a well-formed SVG');
    expect(() => bare('<svg><image href="b.jpg"/></svg>')).to.throw('a.svg: it has another picture inside it');
  });

  it("loses a photograph's metadata", async () => {
    const taken = await photograph();
    const read = await readPicture({ read: async () => taken }, 'a.jpg');
    expect([taken, read].map(hasSecret)).to.deep.equal([true, false]);
  });

  it('is missed by the checker if it is not there', async () => {
    const findingsOf = async (files) => {
      const { host, list } = await openPath(folderWith(files)());
      const { findings } = await checkGame({ host, files: await list(), models: MODEL_RULES });
      return findings.map(({ path, cause }) => `${path}: ${cause}`);
    };
    expect(await findingsOf(recipeFiles(''))).to.deep.equal([
      'items.note.paper.pictures[0].file: art/vent.svg: there is no such file in the game',
    ]);
  }).timeout(60_000);

  it('is published bare, and so is the model of what a catch gives', async () => {
    const [site, files] = [folderWith(), recipeFiles(SAVED)];
    files['levels/a.level.json'].objects = files['levels/a.level.json'].objects.slice(0, 2);
    await exportSite(folderWith(files)(), site(), folderWith({ 'index.html': '<title></title>' })());
    expect(readFileSync(site('game/art/vent.svg'), 'utf8')).to.equal(bare(SAVED));
    expect(existsSync(site('game/models/coin.glb'))).to.equal(true);
  }).timeout(60_000);
});
