import { expect } from 'chai';
import { CUT_OUT, NO_SHADOW, TWO_SIDED } from '../../src/light/scene';
import { bake, block, flipped, grey, lamp, pointsOn, quad, room } from './rooms';

const PALE = { reflectance: grey(0.6) };
const steps = (from: number, to: number, count: number) =>
  Array.from({ length: count + 1 }, (_, i) => from + ((to - from) * i) / count);
const OVERHEAD = [{ toward: [0, 1, 0], light: grey(1), spread: 0 }];

describe('shadows', () => {
  const ground = quad([-1.5, 0, -1], [0, 0, 2], [3, 0, 0]);
  const awning = (finish = {}) => quad([-2, 1, -2], [0, 0, 4], [2, 0, 0], finish);

  it('are as soft as their lamp is large', async () => {
    for (const radius of [0.15, 0.5]) {
      const { lightAt } = await bake([ground, awning()], {
        lights: [lamp([0, 2, 0], grey(4), radius)],
        texelsPerMetre: 32,
      });
      for (const share of steps(-1.2, 1.2, 12)) {
        // The edge is half way to the lamp, so it hides a segment of the lamp's disc.
        const cut = Math.max(-1, Math.min(1, share));
        const uncovered = 0.5 + (Math.asin(cut) + cut * Math.sqrt(1 - cut * cut)) / Math.PI;
        const x = share * radius;
        expect(lightAt(ground, [x, 0, 0])[0] / (8 / (4 + x * x) ** 1.5)).to.be.closeTo(uncovered, 0.06);
      }
    }
  });

  it('are not cast by what casts none, and are cast in part by mesh', async () => {
    const shadeUnder = async (flags: number) => {
      const { lightAt } = await bake([ground, awning({ flags })], { lights: OVERHEAD, opacity: 64 });
      const row = steps(-1.4, -0.2, 60).map((x) => lightAt(ground, [x, 0, 0])[0]);
      return row.reduce((sum, light) => sum + light) / row.length;
    };
    expect(await shadeUnder(0)).to.equal(0);
    expect(await shadeUnder(NO_SHADOW)).to.be.closeTo(1, 1e-5);
    expect(await shadeUnder(CUT_OUT)).to.be.closeTo(0.75, 0.05);
  });

  it('are not cast by the bulb round a lamp', async () => {
    const bulb = block([-0.03, 0.97, -0.03], [0.06, 0.06, 0.06]);
    const { lightAt } = await bake([ground, ...bulb], { lights: [lamp([0, 1, 0], grey(1), 0.08)] });
    expect(lightAt(ground, [0, 0, 0])[0]).to.be.closeTo(1, 0.02);
  });

  it('spare a sheet of paper that lies face down', async () => {
    const paper = flipped(quad([0, 0.004, 0], [0, 0, 0.3], [0.3, 0, 0], { flags: TWO_SIDED }));
    const { meanOn } = await bake([ground, paper], { lights: OVERHEAD, sky: grey(1) });
    expect(meanOn(paper)[0]).to.be.closeTo(2, 0.05);
  });
});

describe('leaks', () => {
  // One floor and one ceiling run under and over the wall, which falls between texels.
  const shell = room([4, 2, 2], PALE);
  const WALL_X = 2.03;
  const lights = [lamp([1.6, 0.5, 1], grey(5))];
  const walls = {
    thick: block([WALL_X - 0.2, 0, 0], [0.2, 2, 2], PALE),
    'thinner than a texel': block([WALL_X - 0.01, 0, 0], [0.01, 2, 2], PALE),
    'exactly on a row of texels': block([2, 0, 0], [0, 2, 2], PALE).slice(4),
    'of no thickness': block([WALL_X, 0, 0], [0, 2, 2], PALE).slice(4),
  };

  for (const [kind, wall] of Object.entries(walls)) {
    it(`do not pass a wall that is ${kind}`, async () => {
      const { lightAt } = await bake([...Object.values(shell), ...wall], { lights });
      const lit = lightAt(shell.floor, [1.6, 0, 1])[0];
      expect(lit).to.be.above(20);
      for (const x of [WALL_X + 0.001, WALL_X + 0.03, WALL_X + 0.1, 3]) {
        for (const along of steps(0, 2, 25)) {
          expect(lightAt(shell.floor, [x, 0, along])[0]).to.be.below(lit * 1e-4);
          expect(lightAt(shell.ceiling, [x, 2, along])[0]).to.be.below(lit * 1e-4);
          expect(lightAt(shell.north, [x, along, 0])[0]).to.be.below(lit * 1e-4);
        }
      }
    });
  }

  it('do not pass a thin wall that stands at a slant', async () => {
    const face = quad([1.4, 0, 0], [1.3, 0, 2], [0, 2, 0], PALE);
    const { lightAt } = await bake([...Object.values(shell), face, flipped(face)], { lights });
    for (const share of steps(0, 1, 200)) {
      const light = lightAt(shell.floor, [1.402 + 1.3 * share, 0, 2 * share])[0];
      expect(light).to.be.below(lightAt(shell.floor, [1.6, 0, 1])[0] * 1e-4);
    }
  });

  it('do not let the sky into a shut room on open ground, however far from the origin', async () => {
    for (const far of [0, 5000]) {
      const { floor, ...shut } = room([1.3, 1, 1.3], PALE, [far + 0.83, 0, 0.79]);
      const ground = quad([far, 0, 0], [0, 0, 3], [3, 0, 0], PALE);
      const moon = { toward: [0.6, 0.8, 0], light: grey(1), spread: 0.01 };
      const { lightAt, meanOn } = await bake([ground, ...Object.values(shut)], { sky: grey(1), lights: [moon] });
      expect(lightAt(ground, [far + 2.9, 0, 0.1])[0]).to.be.above(1.5);
      for (const point of pointsOn(floor, 50)) expect(lightAt(ground, point)[0]).to.be.below(1e-3);
      for (const wall of Object.values(shut)) expect(meanOn(wall)[0]).to.be.below(1e-3);
    }
  });

  it('are not imagined at a leg that is thinner than a texel', async () => {
    const ground = quad([0, 0, 0], [0, 0, 2], [2, 0, 0]);
    const moon = { toward: [0.6, 0.8, 0], light: grey(1), spread: 0 };
    const { lightAt } = await bake([ground, ...block([1.01, 0, 0.98], [0.04, 0.5, 0.04])], { lights: [moon] });
    expect(lightAt(ground, [1, 0, 1])[0]).to.be.below(0.1);
    expect(lightAt(ground, [1.0625, 0, 1])[0]).to.be.closeTo(0.8, 0.01);
  });

  it('do not let darkness creep out from under a crate', async () => {
    const ground = quad([0, 0, 0], [0, 0, 2], [2, 0, 0]);
    const moon = { toward: [0.6, 0.8, 0], light: grey(1), spread: 0 };
    const { lightAt } = await bake([ground, ...block([0.5, 0, 0.5], [0.51, 0.5, 1])], { lights: [moon] });
    for (const z of steps(0.6, 1.4, 10)) expect(lightAt(ground, [1.011, 0, z])[0]).to.be.closeTo(0.8, 0.01);
  });
});

describe('seams', () => {
  it('do not show where a floor is cut into charts, even where no corners meet', async () => {
    const { floor, ...rest } = room([3, 2, 2], PALE);
    const left = quad([0, 0, 0], [0, 0, 2], [1.37, 0, 0], PALE);
    const right = [
      quad([1.37, 0, 0], [0, 0, 0.83], [1.63, 0, 0], PALE),
      quad([1.37, 0, 0.83], [0, 0, 1.17], [1.63, 0, 0], PALE),
    ];
    const options = { lights: [lamp([0.3, 1.7, 0.4], grey(1))] };
    const cut = await bake([left, ...right, ...Object.values(rest)], options);
    const whole = await bake([floor, ...Object.values(rest)], { ...options, quality: { gatherRays: 64 } });
    for (const z of steps(0.05, 1.95, 60)) {
      const light = cut.lightAt(left, [1.37, 0, z])[0];
      expect(cut.lightAt(right[z < 0.83 ? 0 : 1], [1.37, 0, z])[0] / light).to.be.closeTo(1, 0.01);
      expect(whole.lightAt(floor, [1.37, 0, z])[0] / light).to.be.closeTo(1, 0.1);
    }
  });
});

describe('occlusion', () => {
  it('is nothing in the open, more by a wall, and most in a corner', async () => {
    const shell = room([3, 2, 3]);
    const { occlusionAt } = await bake(Object.values(shell));
    expect(occlusionAt(shell.floor, [1.5, 0, 1.5])).to.equal(0);
    expect(occlusionAt(shell.floor, [1.5, 0, 0])).to.be.closeTo(0.5, 0.07);
    expect(occlusionAt(shell.floor, [0, 0, 0])).to.be.closeTo(0.75, 0.07);
  });
});
