import { expect } from 'chai';
import { cameraShots } from '../../tools/cameraShots';
import { bundle, launchChromium } from '../../tools/chromium';

describe('every camera of the campaign', () => {
  it('can be read, and keeps to the budgets', async function () {
    this.timeout(1_200_000);
    bundle();
    const browser = await launchChromium();
    const shots = [];
    for await (const { name, medianBrightness, frame } of cameraShots(browser))
      shots.push({ name, medianBrightness, ...frame });
    await browser.close();
    expect(shots).to.not.have.length(0);
    const isFaulty = ({ medianBrightness, drawCalls, triangles }) =>
      medianBrightness < 30 || drawCalls > 60 || triangles > 100_000;
    expect(shots.filter(isFaulty)).to.deep.equal([]);
  });
});
