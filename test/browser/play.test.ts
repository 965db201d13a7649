import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { replay } from '../../src/cli/replay';
import { folderWith } from '../support/files';
import { glbOf } from '../support/glb';
import { medianOf, useBrowser } from '../support/page';
import { box, room, toObj } from '../support/shapes';

const LOFT = [...room(20, 20, 30, 30, 7), box(23, 7, 23, 24, 8, 24)];

describe('in a browser, a player', function () {
  this.timeout(240_000);
  const open = useBrowser({ paints: false, synthesises: false });

  it('begins a new game on the causeway', async () => {
    const tab = await open('');
    expect((await tab.state()).scene).to.equal('title');
    await tab.page.keyboard.press('Enter');
    await tab.press('Enter', 0);
    expect(await tab.state()).to.include({ scene: 'play', level: 'causeway' });
  });

  it('kills the zombie, climbs for the key, opens the door, goes to the yard, and returns to find the zombie dead', async () => {
    const tab = await open('level=cafe');
    expect(await tab.state()).to.include({ scene: 'play', level: 'cafe' });

    await tab.page.keyboard.down('KeyX');
    for (let shot = 0; shot < 5; shot++) await tab.press('KeyC', 30);
    await tab.page.keyboard.up('KeyX');
    expect(await tab.state()).to.nested.include({ 'enemies[0].health': 0, 'player.ammo': 7, 'player.health': 100 });

    await tab.runThrough([4, 11.2]);
    await tab.press('KeyC');
    expect(await tab.page.textContent('.caption')).to.match(/locked/);
    await tab.runThrough([4, 3.9], [0.7, 3.9], [0.7, 10.2], [4, 10.5]);
    expect((await tab.state()).player.position[1]).to.be.closeTo(2.7, 0.05);
    await tab.face(4, 12);
    await tab.press('KeyC');
    expect((await tab.state()).player.items).to.include('store-key');

    await tab.runThrough([7.3, 10.2], [7.3, 2.3], [4, 2.3], [4, 11.2]);
    await tab.press('KeyC', 40);
    await tab.runThrough([4, 13.4], [4, 1]);
    await tab.press('KeyC', 30);
    expect((await tab.state()).scene).to.equal('door');
    await tab.step(70);
    expect(await tab.state()).to.include({ scene: 'play', level: 'yard' });

    await tab.hold(['KeyV', 'ArrowDown'], 20);
    await tab.press('KeyC', 100);
    const back = await tab.state();
    expect(back).to.nested.include({ level: 'cafe', 'enemies[0].health': 0 });

    await tab.press('Escape', 0);
    const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.page.click('text=Save a replay')]);
    expect((await replay(await download.path())).hash).to.equal(back.hash);
  });

  it('drops an item from the inventory, and takes it again', async () => {
    const tab = await open('level=cafe');
    const carried = async () => (await tab.state()).player.items;
    for (const key of ['KeyZ', 'ArrowRight', 'KeyC']) await tab.page.keyboard.press(key);
    await tab.step(30);
    expect((await tab.state()).tick).to.equal(0);
    await tab.page.getByRole('button', { name: /^Drop/ }).click();
    expect(await carried()).not.to.include('handgun-rounds');
    await tab.page.keyboard.press('KeyZ');
    await tab.press('KeyC');
    expect(await carried()).to.include('handgun-rounds');
  });

  it('dies, and tries again', async () => {
    const tab = await open('level=cafe');
    await tab.step(1800);
    expect((await tab.state()).player.health).to.equal(0);
    await tab.press('Enter', 0);
    expect(await tab.state()).to.nested.include({ tick: 0, 'player.health': 100 });
  });

  it('watches a replay end with the hash that the command line gives', async () => {
    const commands = [
      { ticks: 40, forward: 1, turn: 0.3 },
      { ticks: 200, aim: true, action: true },
      { ticks: 90, forward: 1, run: true },
    ];
    const path = folderWith({
      'game.json': readFileSync('assets/game.json'),
      'levels/cafe.level.json': readFileSync('assets/levels/cafe.level.json'),
      'replays/short.json': { version: 1, start: { level: 'cafe', seed: 7 }, commands },
    });
    const tab = await open('replay=replays/short.json', { path: path() });
    await tab.step(400);
    expect(await tab.state()).to.include({ tick: 330, hash: (await replay(path('replays/short.json'))).hash });
  });

  it('is told when a level does not exist', async () => {
    const tab = await open('level=<b>attic');
    expect(await tab.page.textContent('.notice')).to.equal(
      'levels/<b>attic.level.json: there is no such file in the game',
    );
    expect((await tab.state()).scene).to.equal('title');
  });

  it('moves with the clock running', async () => {
    const tab = await open('level=cafe', { clock: 'debug', viewport: { width: 320, height: 180 } });
    await tab.page.keyboard.down('KeyW');
    await tab.page.waitForFunction('lowwater.state().player.position[2] > 1.5');
    expect(await tab.page.textContent('.figures')).to.match(/cafe, tick \d+/);
  });

  describe('who brings a mesh', () => {
    it('stands on it when it is served', async () => {
      const tab = await open('', { path: folderWith({ 'grüne halle.glb': await glbOf(LOFT) })('grüne halle.glb') });
      expect(await tab.state()).to.nested.include({ scene: 'play', 'player.position[1]': 7 });
    });

    it('is told what is wrong with a broken one, and plays on', async () => {
      const tab = await open('level=cafe');
      await tab.step(10);
      await tab.drop({ 'half.glb': (await glbOf(LOFT)).subarray(0, 500) });
      expect(await tab.page.textContent('.notice')).to.match(/^half\.glb: it is cut short/);
      await tab.step(10);
      expect(await tab.state()).to.include({ level: 'cafe', tick: 20 });
    });
  });
});

describe('a player who drops a mesh on the page', function () {
  this.timeout(240_000);
  const open = useBrowser({ synthesises: false });

  it('stands on it, and can see', async () => {
    const tab = await open('level=cafe');
    for (const [name, contents] of [
      ['my loft #2.glb', await glbOf(LOFT)],
      ['LOFT.OBJ', toObj(LOFT)],
    ]) {
      await tab.drop({ 'loft.mtl': '', [name]: contents });
      await tab.hold(['ArrowUp'], 30);
      expect(await tab.state()).to.nested.include({ level: name, 'player.position[1]': 7 });
      expect(medianOf(await tab.lumas())).to.be.within(50, 200);
    }
  });
});
