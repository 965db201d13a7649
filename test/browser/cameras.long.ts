import { expect } from 'chai';
import { cameraShots } from '../../tools/cameraShots';
import { useChromium } from '../support/page';

describe('every camera of the campaign', () => {
  const browser = useChromium();

  it('can be read, and keeps to the budgets', async function () {
    this.timeout(2_400_000);
    const shots = [];
    for await (const { name, medianBrightness, frame } of cameraShots(browser()))
      shots.push({ name, medianBrightness, ...frame });
    expect(shots).to.not.have.length(0);
    const isSound = ({ medianBrightness, drawCalls, triangles }) =>
      medianBrightness >= 30 && drawCalls <= 60 && triangles <= 100_000;
    expect(shots.filter((shot) => !isSound(shot))).to.deep.equal([]);
  });
});
