import { expect } from 'chai';
import { flatDistance } from '../../src/math/vector';
import { folderWith } from '../support/files';
import { plugInPad } from '../support/pad';
import { useBrowser } from '../support/page';
import { room, toObj } from '../support/shapes';
import { PHONE, touchScreen } from '../support/touch';

/** Bare floor, so that nothing but the controls moves the player. */
const emptyRoom = () => folderWith({ 'room.obj': toObj(room(-15, -15, 15, 15)) })('room.obj');

async function metresIn(tab, ticks) {
  const before = (await tab.state()).player.position;
  await tab.step(ticks);
  return flatDistance(before, (await tab.state()).player.position);
}

describe('in a browser', function () {
  this.timeout(240_000);
  const open = useBrowser({ paints: false, synthesises: false });

  it('a gamepad runs, fires with a kick, rebinds a button in the options, and pauses the game when it is lost', async () => {
    const tab = await open('', { path: emptyRoom() });
    const { page } = tab;
    const { set, tap } = await plugInPad(tab);
    await page.evaluate('pad.axes = [0.1, -1, 0, 0]');
    await set('east', 1);
    expect(await metresIn(tab, 30)).to.be.closeTo(1.8, 0.05);
    await page.evaluate('pad.axes = [0.15, 0, 0, 0]');
    await set('east', 0);
    expect(await metresIn(tab, 30)).to.equal(0);

    await tap('start', 'down', 'south', 'l1');
    await page.getByLabel('Reload: X').focus();
    await tap('south', 'r2');
    expect(await page.textContent('.news')).to.equal('RT was taken from “Use, fire”.');
    await tap('east', 'east');

    const { ammo } = (await tab.state()).player;
    await set('l2', 1);
    await tab.step(30);
    await tap('south');
    expect([(await tab.state()).player.ammo, await page.evaluate('effects.length')]).to.deep.equal([ammo - 1, 1]);
    await tab.step(30);
    await tap('r2');
    await tab.step(120);
    expect((await tab.state()).player.ammo).to.equal(ammo);

    await page.evaluate('pad.connected = false');
    await tab.step(1);
    expect(await page.isVisible('.panel.pause')).to.equal(true);
  });

  it('two thumbs walk, run, aim, fire and pause, and neither scroll nor zoom the page', async () => {
    const tab = await open('', { path: emptyRoom(), viewport: PHONE });
    const { page } = tab;
    expect(await page.isVisible('.touch-controls')).to.equal(false);
    const { send, tap } = await touchScreen(tab);
    await tap('#stage');
    expect(await page.isVisible('.touch-controls')).to.equal(true);

    const thumb = { id: 1, x: 155, y: 120 };
    await send('touchStart', { ...thumb, x: 150, y: 220 });
    await send('touchMove', thumb);
    await tab.step(0);
    expect(await metresIn(tab, 30)).to.be.closeTo(0.8, 0.05);
    await tap('[data-control=run]', thumb);
    expect(await metresIn(tab, 30)).to.be.closeTo(1.8, 0.05);
    await send('touchCancel');
    expect(await metresIn(tab, 30)).to.equal(0);

    const { ammo } = (await tab.state()).player;
    for (const control of ['aim', 'action']) {
      await tap(`[data-control=${control}]`);
      await tab.step(30);
    }
    expect((await tab.state()).player.ammo).to.equal(ammo - 1);

    await tap('[data-control=pause]');
    await tab.step(0);
    expect([await page.isVisible('.panel.pause'), await page.isVisible('.touch-controls')]).to.deep.equal([
      true,
      false,
    ]);
    expect(await page.evaluate('[visualViewport.scale, scrollY, String(getSelection())]')).to.deep.equal([1, 0, '']);
  });
});
