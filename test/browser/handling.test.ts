import { expect } from 'chai';
import { folderWith } from '../support/files';
import { recipeFiles } from '../support/handlingRecipe';
import { plugInPad } from '../support/pad';
import { useBrowser } from '../support/page';
import { touchScreen } from '../support/touch';

describe('in a browser, things in the hand', function () {
  this.timeout(240_000);
  const open = useBrowser({ paints: false, synthesises: false });

  it('are read, turned over, opened and used, by keys, pad, mouse and touch', async () => {
    const tab = await open('level=a', { path: folderWith(recipeFiles())() });
    const { page } = tab;
    const top = (selector) => `.layer:not([inert]) ${selector}`;
    const shown = (selector) => page.locator(top(selector));
    const flags = async () => (await tab.state()).flags;
    const fetched = () => page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name).join()");
    const pad = await plugInPad(tab);
    const touch = await touchScreen(tab);

    expect(await fetched()).not.to.contain('stagecraft-paper');
    await tab.press('KeyC');
    await page.waitForFunction("document.querySelector('.leaf img')?.naturalWidth > 0");
    expect(await fetched()).to.contain('stagecraft-paper');
    expect(await shown('.filled').first().textContent()).to.equal('close the vent');
    // The first touch takes the keys' hints away, which moves the buttons.
    await touch.tap(top('h1'));
    await touch.tap(top('.view'));
    expect(await shown('.transcript').textContent())
      .to.contain('Stamped: Done')
      .and.contain('A <b>screw</b>');
    await page.keyboard.press('Escape');

    await tab.press('KeyC', 30);
    while (await page.locator('.showcase').isHidden()) await tab.step(0);
    await tab.step(120);
    expect(await page.locator('.showcase').isHidden()).to.equal(true);

    await tab.press('KeyC');
    await shown('.apart .slot').click();
    await page.keyboard.press('KeyC');
    expect(await shown('.remark').textContent()).to.equal('Too thick for the slot.');

    await pad.tap('south', 'right', 'south');
    await shown('.inscription span').waitFor({ state: 'attached' });
    expect([await shown('.inscription span').isVisible(), await flags()]).to.deep.equal([false, []]);
    await page.mouse.move(40, 130);
    await page.mouse.down();
    await page.mouse.move(390, 130);
    await page.mouse.up();
    await shown('.pull').waitFor();
    expect([await shown('.inscription span').isVisible(), await flags()]).to.deep.equal([true, ['tin-read']]);
    await pad.tap('south');
    expect(await shown('.prize').textContent()).to.equal('Taken: Coin');
    await page.keyboard.press('Escape');

    await touch.tap(top('.slot[aria-label=Coin]'));
    await touch.tap(top('.item-actions .choice:first-child'));
    await shown('.inventory').waitFor({ state: 'detached' });
    expect(await flags()).to.deep.equal(['tin-read', 'tin-open', 'vent-open']);
  });
});
