// Form factors are from Howell's Catalog of Radiation Heat Transfer Configuration Factors.
import { expect } from 'chai';
import { NO_SHADOW } from '../../src/light/scene';
import { bake, block, grey, lamp, pointsOn, quad, room } from './rooms';

const within2Percent = (actual: number, exact: number) => expect(actual / exact).to.be.closeTo(1, 0.02);
const GLOWING = { emission: grey(1) };

describe('form factors', () => {
  it('are right between the faces of a cube', async () => {
    const cube = room([1, 1, 1]);
    const { meanOn } = await bake(Object.values({ ...cube, ceiling: { ...cube.ceiling, ...GLOWING } }), {
      texelsPerMetre: 32,
    });
    within2Percent(meanOn(cube.floor)[0], 0.199825);
    for (const side of [cube.north, cube.south, cube.east, cube.west]) within2Percent(meanOn(side)[0], 0.200044);
  });

  for (const [width, depth, gap, exact] of [
    [1, 1.5, 0.5, 0.475576],
    [2, 2, 1, 0.415253],
  ]) {
    it(`are right between ${width} x ${depth} plates ${gap} apart`, async () => {
      const { floor, ceiling } = room([width, gap, depth]);
      within2Percent((await bake([floor, { ...ceiling, ...GLOWING }], { texelsPerMetre: 32 })).meanOn(floor)[0], exact);
    });
  }

  for (const [kind, flags] of [
    ['solid', 0],
    ['shadowless', NO_SHADOW],
  ] as const) {
    it(`are right under the corner and the centre of a ${kind} square`, async () => {
      const floor = quad([-1, 0, -1], [0, 0, 3], [3, 0, 0]);
      const square = quad([0, 1, 0], [1, 0, 0], [0, 0, 1], { ...GLOWING, flags });
      const { lightAt } = await bake([floor, square], { texelsPerMetre: 32 });
      within2Percent(lightAt(floor, [0, 0, 0])[0], 0.138532);
      within2Percent(lightAt(floor, [0.5, 0, 0.5])[0], 0.239456);
    });
  }

  it('are right from the floor of a room to its ceiling and walls', async () => {
    const { floor, ceiling, north, south, east, west } = room([4, 2.5, 3]);
    const glowing = [
      { ...ceiling, emission: [1, 0, 0] },
      { ...north, emission: [0, 1, 0] },
      { ...east, emission: [0, 0, 1] },
    ];
    const seen = (await bake([floor, south, west, ...glowing])).meanOn(floor);
    [0.292074, 0.203525, 0.150438].forEach((exact, channel) => within2Percent(seen[channel], exact));
  });

  it('are right for reflected light, as for emitted', async () => {
    // The moon shines level, so it lights the wall evenly and the floor not at all.
    const { floor, north } = room([1, 1, 1]);
    const lights = [{ toward: [0, 0, 1], light: grey(2), spread: 0 }];
    const { meanOn } = await bake([floor, { ...north, reflectance: grey(0.5) }], { lights, texelsPerMetre: 32 });
    within2Percent(meanOn(floor)[0], 0.200044);
  });
});

describe('a furnace', () => {
  it('gives off E / (1 - p) everywhere, whatever stands in it', async () => {
    const finish = { ...GLOWING, reflectance: [0.2, 0.5, 0.9] };
    const walls = Object.values(room([2, 1.5, 1.5], finish));
    const crate = block([0.5, 0.4, 0.5], [0.5, 0.5, 0.4], finish);
    const { lightAt } = await bake([...walls, ...crate], { quality: { gatherRays: 64 } });
    for (const surface of [...walls, ...crate]) {
      for (const point of pointsOn(surface, 5)) {
        finish.reflectance.forEach((p, channel) =>
          within2Percent(1 + p * lightAt(surface, point)[channel], 1 / (1 - p)),
        );
      }
    }
  });

  it('keeps its energy when one face alone glows', async () => {
    const cube = room([1, 1, 1], { reflectance: grey(0.5) });
    const faces = Object.values({ ...cube, ceiling: { ...cube.ceiling, ...GLOWING } });
    const { meanOn } = await bake(faces, { texelsPerMetre: 32 });
    const reflected = faces.map((face) => 0.5 * meanOn(face)[0]);
    within2Percent(
      reflected.reduce((sum, light) => sum + light),
      1,
    );
    // These come from one patch a face. That overstates the far face by 6%, so it is not compared.
    within2Percent(1 + reflected[1], 1.090909);
    for (const side of reflected.slice(2)) within2Percent(side, 0.181836);
  });

  it('keeps the energy of a lamp', async () => {
    const walls = Object.values(room([2, 2, 2], { reflectance: grey(0.6) }));
    const { meanOn } = await bake(walls, { lights: [lamp([0.6, 1.3, 0.9], grey(1))] });
    within2Percent(
      walls.reduce((sum, wall) => sum + 4 * meanOn(wall)[0], 0),
      (4 * Math.PI) / (1 - 0.6),
    );
  });
});

describe('light from afar', () => {
  const ground = quad([-2, 0, -2], [0, 0, 4], [4, 0, 0]);

  it('falls off from a lamp by the square and the cosine', async () => {
    const { lightAt } = await bake([ground], { lights: [lamp([0, 1, 0], grey(3))] });
    for (const x of [0, 0.7, 1.9]) within2Percent(lightAt(ground, [x, 0, 0])[0], 3 / (1 + x * x) ** 1.5);
  });

  it('falls from the moon by the cosine', async () => {
    const { meanOn } = await bake([ground], { lights: [{ toward: [0.8, 0.6, 0], light: grey(2), spread: 0.01 }] });
    within2Percent(meanOn(ground)[0], 1.2);
  });

  it('reaches the bottom of a pit from as much sky as it sees', async () => {
    const { floor, north, south, east, west } = room([1, 1, 1]);
    const { meanOn } = await bake([floor, north, south, east, west], { sky: grey(2), texelsPerMetre: 32 });
    within2Percent(meanOn(floor)[0], 2 * 0.199825);
  });
});
