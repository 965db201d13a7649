// The forms are made from the schemas, and so is this walk through them: a new kind of thing or action joins it by itself.
import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import { library } from '../../library';
import { variantsOf } from '../../src/editor/model/schemas';
import { KINDS, thingsOf } from '../../src/editor/model/things';
import { paletteOf, TOOL_GROUPS } from '../../src/editor/tools';
import { objectPlan } from '../../src/schema/objects';
import { action } from '../../src/schema/script';
import { studio } from '../editor/studio';
import { folderWith } from '../support/files';
import { useBrowser } from '../support/page';

const VIEWPORT = { width: 900, height: 520 };
const VERBS = [...variantsOf(action).options.keys()];
const ON_WALLS = ['doorway', 'window', 'door', 'teleporter'];

/**
 * These run in the page, since a click from outside takes a frame and there are hundreds. A form that throws is left
 * as it was, so each step is checked to have changed it.
 */
const IN_PAGE = `{
  const all = (selector) => [...document.querySelectorAll('.inspector ' + selector)];
  const drawn = () => new Promise((resolve) => setTimeout(resolve));
  const press = (element) => (element.click(), drawn());
  const check = (isSo, what) => {
    const refusal = document.querySelector('.status .fault')?.textContent;
    if (!isSo || refusal) throw new Error(what + ': ' + (refusal ?? 'it did not open'));
  };
  const deselect = () => (dispatchEvent(new KeyboardEvent('keydown', { code: 'Escape', key: 'Escape' })), drawn());

  /** Every "More", and every row of every table. Gives how many. */
  async function unfold() {
    const opened = new Set();
    for (let next; (next = all('.more[aria-expanded=false]').findLast((each) => !opened.has(each))); ) {
      opened.add(next);
      await press(next);
      check(next.ariaExpanded === 'true', next.textContent);
    }
    return opened.size;
  }

  window.forms = {
    async tabs(only) {
      const unfolded = {};
      for (const tab of all('[role=tab]').filter(({ textContent }) => textContent === (only ?? textContent))) {
        await press(tab);
        check(tab.ariaSelected === 'true', tab.textContent);
        unfolded[tab.firstChild.textContent] = await unfold();
      }
      await press(all('[role=tab]')[0]);
      return unfolded;
    },

    async things() {
      const titles = [];
      for (let index = 0; index < all('details .listed').length; index++) {
        const { textContent: name } = all('details .listed')[index];
        await press(all('details .listed')[index]);
        check(all('h2').length > 0, name);
        titles.push(all('h2')[0].textContent);
        await unfold();
        await deselect();
      }
      return titles;
    },

    async actions(trigger) {
      await press(all('details .listed').find(({ textContent }) => textContent === trigger));
      const [list] = all('[role=group][aria-label=Actions]');
      const [add, choosers] = [list.querySelector('select'), () => [...list.querySelectorAll('[aria-label=Action]')]];
      for (const { value } of [...add.options].slice(1)) {
        add.value = value;
        add.dispatchEvent(new Event('change'));
        await drawn();
        check(choosers().at(-1).value === value, value);
        await unfold();
      }
      return choosers().slice(1).map(({ value }) => value);
    },

    async palettes() {
      const sizes = [];
      for (const tool of document.querySelectorAll('.toolbox button:enabled')) {
        await press(tool);
        check(tool.ariaPressed === 'true', tool.title);
        sizes.push(document.querySelectorAll('.palette button').length);
      }
      return sizes;
    },
  };
}`;

/** The example's game.json, and a level in which every tool has placed each type of object or else its first choice. */
async function gameOfEverything() {
  const { session, use, text } = await studio({ 'game.json': readFileSync('example/game.json') });
  const { project } = session;
  Object.values(TOOL_GROUPS)
    .flatMap(Object.keys)
    .forEach((tool, index) => {
      const wall = ON_WALLS.indexOf(tool);
      const from = wall >= 0 ? [wall + 1.5, 0.1] : ({ room: [8, 8], gallery: [20, 20] }[tool] ?? [2, 1 + index / 10]);
      for (const choice of tool === 'object' ? paletteOf(tool, { ...project.game.plan, stock: library }) : [undefined])
        use(tool, from, wall >= 0 ? from : [from[0] + 3, from[1] + 1], choice);
    });
  const path = folderWith({ 'game.json': project.workspace.held('game.json'), [session.level.file]: text() });
  return { path: path(), plan: session.level.plan };
}

describe("the bundled editor's forms", function () {
  this.timeout(240_000);
  const open = useBrowser({ paints: false, synthesises: false });

  async function editorOn(path) {
    const tab = await open('', { path, viewport: VIEWPORT });
    await tab.page.evaluate("localStorage.setItem('lowwater editor relight', 'off')");
    await tab.page.getByRole('button', { name: 'Level editor' }).click();
    await tab.page.getByRole('tablist').waitFor();
    await tab.page.evaluate(IN_PAGE);
    return (call) => tab.page.evaluate(`forms.${call}`);
  }

  it('open for every kind of thing, type of object, action and tool', async () => {
    const { path, plan } = await gameOfEverything();
    expect([...new Set(thingsOf(plan).map(({ kind }) => kind))]).to.have.members(Object.keys(KINDS));
    expect(plan.objects.map(({ type }) => type)).to.have.members([...variantsOf(objectPlan).options.keys()]);

    const forms = await editorOn(path);
    expect(await forms('things()')).to.have.length(thingsOf(plan).length);
    expect(await forms('actions("trigger")')).to.deep.equal(VERBS);
    expect(Math.max(...(await forms('palettes()')))).to.be.above(10);
  });

  it('open for every tab of the example, and all that its first level holds', async () => {
    const forms = await editorOn('example');
    const unfolded = await forms('tabs()');
    expect(unfolded).to.have.keys('Selection', 'Level', 'Game', 'Problems');
    expect(Math.min(unfolded.Level, unfolded.Game)).to.be.above(0);
    expect(await forms('things()')).to.include('Room');
  });

  it("open for every row of the campaign's Game tab", async () => {
    const { Game } = await (await editorOn(undefined))('tabs("Game")');
    expect(Game).to.be.above(50);
  });
});
