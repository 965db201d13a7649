import { expect } from 'chai';
import { CUBE_LENGTH, decodeProbes, sampleProbes } from '../../src/formats/probes';
import { bakeProbes } from '../../src/light/bakeProbes';
import { toByte } from '../../src/light/look';
import { inlinePool } from '../support/inlinePool';
import { bake, block, grey, lamp, quad, room } from './rooms';

const [EAST, WEST, UP, DOWN] = [0, 3, 6, 9];
const PALE = { reflectance: grey(0.4) };

async function probesOf(quads, options) {
  const { survey, solution } = await bake(quads, { texelsPerMetre: 6, ...options });
  const shared = { scene: survey.scene, quality: survey.quality, reflected: solution.reflected, ambient: grey(0) };
  const encoded = JSON.parse(JSON.stringify(await bakeProbes(shared, inlinePool())));
  const grid = decodeProbes(encoded);
  const at = (x: number, y: number, z: number) => {
    const cube = new Float32Array(CUBE_LENGTH);
    sampleProbes(grid, x, y, z, cube);
    return cube;
  };
  return { at, encoded };
}

describe('probes', () => {
  const ground = quad([0, 0, 0], [0, 0, 4], [8, 0, 0]);

  it('hold the light that a surface would get, on the same curve', async () => {
    const { at } = await probesOf([ground], { lights: [{ toward: [0.6, 0.8, 0], light: grey(1), spread: 0 }] });
    expect(at(3.1, 1.2, 2)[UP] * 255).to.be.closeTo(toByte(0.8), 0.5);
    expect(at(3.1, 1.2, 2)[EAST] * 255).to.be.closeTo(toByte(0.6), 0.5);
    expect(at(3.1, 1.2, 2)[WEST]).to.equal(0);
  });

  it('darken a body in shadow', async () => {
    const roof = block([0, 2.5, -1], [4, 0.1, 6]);
    const { at } = await probesOf([ground, ...roof], {
      lights: [{ toward: [0, 1, 0], light: grey(1), spread: 0 }],
      sky: grey(0.1),
    });
    expect(at(2, 1.2, 2)[UP]).to.be.below(at(6, 1.2, 2)[UP] / 5);
  });

  it('redden a body under a red lamp, most on the side toward it', async () => {
    const lights = [lamp([1, 2.3, 1.5], [2, 0.1, 0.1]), lamp([9, 2.3, 1.5], grey(2))];
    const { at } = await probesOf(Object.values(room([10, 2.5, 3], PALE)), { lights });
    const [red, white] = [at(1, 1.2, 1.5), at(9, 1.2, 1.5)];
    expect(red[UP]).to.be.above(red[UP + 1] * 4);
    expect(red[UP]).to.be.above(red[DOWN] * 1.5);
    expect(white[UP] / white[UP + 1]).to.be.closeTo(1, 0.05);
  });

  it('catch the colour that a floor throws up', async () => {
    const { at } = await probesOf([{ ...ground, reflectance: [0.05, 0.6, 0.05] }], { sky: grey(1) });
    expect(at(4, 0.5, 2)[DOWN + 1]).to.be.above(at(4, 0.5, 2)[DOWN] * 2);
  });

  it('are not darkened by those inside a pillar', async () => {
    const glow = { emission: grey(1) };
    const { at } = await probesOf([...Object.values(room([6, 3, 4], glow)), ...block([2, 0, 1], [2, 3, 2], glow)], {});
    for (let z = 0.7; z < 3.4; z += 0.1)
      for (const light of at(1.97, 1.2, z)) expect(light * 255).to.be.closeTo(toByte(1), 6);
  });

  it('do not carry light through a thin wall, wherever it stands among them', async () => {
    for (const x of [2.45, 2.6, 2.72, 2.9]) {
      const quads = [...Object.values(room([6, 2.5, 3], PALE)), ...block([x - 0.04, 0, 0], [0.04, 2.5, 3], PALE)];
      const { at } = await probesOf(quads, { lights: [lamp([1.5, 2, 1.5], grey(3))] });
      expect(at(x - 0.34, 1.2, 1.5)[WEST]).to.be.above(0.6);
      for (let z = 0.3; z <= 2.7; z += 0.2) expect(Math.max(...at(x + 0.3, 1.2, z))).to.be.below(0.01);
    }
  });

  it('change smoothly along a walk, and answer outside the level', async () => {
    const quads = [...Object.values(room([6, 2.5, 4], PALE)), ...block([2.5, 0, 0], [0.3, 2.5, 2], PALE)];
    const { at } = await probesOf(quads, { lights: [lamp([1, 2.2, 1], grey(2))] });
    for (let x = 0.3; x < 5.7; x += 0.03)
      expect(at(x, 1.2, 2.3)[WEST]).to.be.closeTo(at(x + 0.03, 1.2, 2.3)[WEST], 0.04);
    for (const light of at(-100, 50, 1e6)) expect(light).to.be.within(0.01, 1);
  });

  it('refuse data that does not match its grid', async () => {
    const { encoded } = await probesOf([ground], {});
    expect(() => decodeProbes({ ...encoded, data: encoded.data.slice(4) })).to.throw(RangeError, 'data');
    expect(() => decodeProbes({ ...encoded, counts: [1e6, 1e6, 1e6] })).to.throw(RangeError, 'counts');
  });
});
