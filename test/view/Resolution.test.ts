import { expect } from 'chai';
import { Resolution } from '../../src/view/Resolution';

const pixels = (resolution, picture = 'clean') => {
  const { width, height, oversampling } = resolution.sizesFor(picture, 1920, 1080);
  return width * height * oversampling ** 2;
};

function runFor(resolution, seconds, frameSeconds) {
  for (let passed = 0; passed < seconds; passed += frameSeconds()) resolution.noteFrame(frameSeconds());
}

describe('the resolution', () => {
  it('is 640 x 360 in the retro picture, and whole in the clean one', () => {
    expect(new Resolution().sizesFor('retro', 1920, 1080)).to.deep.equal({ width: 640, height: 360, oversampling: 2 });
    expect(new Resolution().sizesFor('clean', 1920, 1080)).to.deep.equal({
      width: 1920,
      height: 1080,
      oversampling: 1,
    });
  });

  it('drops until a slow device keeps up, and rises again when it can', () => {
    const resolution = new Resolution();
    runFor(resolution, 10, () => Math.max(1 / 60, pixels(resolution) / 25e6));
    expect(pixels(resolution)).to.equal(960 * 540);
    runFor(resolution, 60, () => 1 / 60);
    expect(pixels(resolution)).to.equal(1920 * 1080);
  });

  it('is not lowered by one stall', () => {
    const resolution = new Resolution();
    for (const seconds of [1 / 60, 5, ...Array(200).fill(1 / 60)]) resolution.noteFrame(seconds);
    expect(pixels(resolution)).to.equal(1920 * 1080);
  });
});
