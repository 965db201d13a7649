import { expect } from 'chai';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { PROP_GROUPS, PROPS } from '../../library/props';
import { THINGS } from '../../library/things';
import { spaced } from '../../src/kit/curves';
import { sample, triangleIndices } from '../../src/kit/patch';
import { boundsOf, built } from '../../tools/measureProps';
import { PROPS_PAGE, propsPage } from '../../tools/propsPage';

// prettier-ignore
const SPOTS = [[0, 0], [1, 1], [0.5, 0.5], [0.13, 0.82], [0.91, 0.27]];
const paintOf = (patch) =>
  SPOTS.map(([u, v]) => sample(patch, u, v, v)).flatMap((texel) => [...patch.material(texel), patch.opacity(texel)]);
const numbersOf = (patches) =>
  patches.flatMap((patch) => [...patch.points.flat(), ...patch.normals.flat(), ...paintOf(patch)]);
const trianglesOf = (patches) => patches.reduce((sum, patch) => sum + triangleIndices(patch).length / 3, 0);

const LISTED = PROP_GROUPS.flatMap(({ props }) => Object.entries(props));

/** Whether bounds lie about the origin as each word of the manual says. */
const ORIGINS = {
  floor: ({ low }) => Math.abs(low[1]) < 0.04,
  ground: ({ low, high }) => low[1] <= 0 && low[1] > -0.4 && high[1] > 0,
  wall: ({ low }) => Math.abs(low[2]) < 0.04,
  ceiling: ({ high }) => Math.abs(high[1]) < 0.01,
  'top edge': ({ low, high }) => low[1] < -1 && low[2] > -0.5 && high[1] >= 0,
};

describe('props', () => {
  it('are as the manual has them; "npm run props" writes its page again', async () => {
    expect(readFileSync(PROPS_PAGE, 'utf8')).to.equal(await propsPage());
  });

  it('each have a name of their own', () => expect(LISTED.map(([name]) => name)).to.deep.equal(Object.keys(PROPS)));

  for (const [name, { build: prop, origin }] of LISTED) {
    describe(name, () => {
      const variants = prop.variants ?? [undefined];
      const patchesOf = (options, seed = 1) => built((builder) => prop(builder, options), seed);

      it('builds finite, painted geometry within its budget, the same every time', () => {
        for (const variant of variants) {
          const patches = patchesOf({ variant });
          const numbers = numbersOf(patches);
          expect(trianglesOf(patches), variant).to.be.within(2, 2000);
          expect(numbers.every(Number.isFinite), variant).to.equal(true);
          expect(numbersOf(patchesOf({ variant })).join() === numbers.join(), variant).to.equal(true);
        }
      });

      it('lies about its origin as the manual says', () => {
        for (const variant of variants) {
          const bounds = boundsOf(patchesOf({ variant }));
          expect(ORIGINS[origin](bounds), `${variant}: from ${bounds.low} to ${bounds.high}`).to.equal(true);
        }
      });

      it('stays finite at any size, with any text', () => {
        const metres = fc.oneof(fc.constant(0.01), fc.double({ min: 0.01, max: 6, noNaN: true }));
        const text = fc.constantFrom('', '\n', 'A LONGER NAME THAN FITS');
        const options = fc.record({ length: metres, height: metres, depth: metres, text });
        const isFinite = (chosen, seed) =>
          variants.every((variant) => numbersOf(patchesOf({ ...chosen, variant }, seed)).every(Number.isFinite));
        fc.assert(fc.property(options, fc.nat(), isFinite), { seed: 1961, numRuns: 4 });
      });
    });
  }

  it('strips the bow of the wreck to the eye and to bullets, but not to bodies', () => {
    const [outside] = built((builder) => PROPS.wreck(builder, {}));
    const plankedShare = (from, to) => {
      const places = spaced(from, to, 9).flatMap((along) => spaced(0.02, 0.2, 9).map((round) => [along, round]));
      return places.filter((place) => outside.opacity(sample(outside, ...place)) > 0.5).length / places.length;
    };
    expect(outside).to.include({ solid: true, shootThrough: true, blend: 'cutOut' });
    expect(plankedShare(0.02, 0.2)).to.be.above(0.6);
    expect(plankedShare(0.5, 0.98)).to.be.below(0.15);
  });

  it('paints every kind of fence in its colour', () => {
    for (const variant of PROPS.fence.variants) {
      const [red, blue] = ['#c02020', '#2020c0'].map((colour) =>
        built((builder) => PROPS.fence(builder, { variant, colour })).flatMap(paintOf),
      );
      expect(red, variant).to.not.deep.equal(blue);
    }
  });

  it('lets bodies through litter, and bullets through fences', () => {
    for (const name of ['papers', 'rubble', 'seaweed', 'weeds', 'nets']) {
      expect(
        built((builder) => PROPS[name](builder, {})).some(({ solid }) => solid),
        name,
      ).to.equal(false);
    }
    for (const variant of PROPS.fence.variants) {
      const patches = built((builder) => PROPS.fence(builder, { variant }));
      expect(
        patches.every(({ solid, shootThrough }) => solid && shootThrough),
        variant,
      ).to.equal(true);
    }
  });
});

describe('movable things', () => {
  const bounds = (name) => boundsOf(built(THINGS[name].build));

  for (const [name, { build }] of Object.entries(THINGS)) {
    // A mechanism's part turns about its origin, and is scaled from 0.1 m across.
    const isPart = name.startsWith('part-');
    it(`builds a small, finite ${name} that ${isPart ? 'lies about' : 'stands on'} its origin`, () => {
      const patches = built(build);
      expect(trianglesOf(patches)).to.be.within(10, 600);
      expect(numbersOf(patches).every(Number.isFinite)).to.equal(true);
      expect(numbersOf(built(build))).to.deep.equal(numbersOf(patches));
      const { low, size } = bounds(name);
      if (!isPart) return void expect(low[1]).to.be.closeTo(0, 0.004);
      expect(low[0] + size[0] / 2).to.be.closeTo(0, 0.004);
      expect([low[1], -low[1] - size[1]].every((edge) => edge < 0 && edge > -0.065)).to.equal(true);
    });
  }

  it('fills the default size of each kind of level object', () => {
    const sizes = { door: [1, 2.1], 'iron-door': [1, 2.1], crate: [0.8, 0.8, 0.8] };
    for (const [name, size] of Object.entries(sizes)) {
      size.forEach((metres, axis) => expect(bounds(name).size[axis], name).to.be.closeTo(metres, 0.005));
    }
  });

  it('makes the lift a platform of the default size, open in the middle of every side', () => {
    const patches = built(THINGS.lift.build);
    const isDeck = ({ points }) => points.every(([, y]) => y < 0.105);
    boundsOf(patches.filter(isDeck)).size.forEach((metres, axis) =>
      expect(metres).to.be.closeTo([1.6, 0.1, 1.6][axis], 0.005),
    );
    const fittings = patches.filter((patch) => !isDeck(patch));
    expect(fittings).to.not.have.length(0);
    for (const { low, high } of fittings.map((patch) => boundsOf([patch]))) {
      for (const axis of [0, 2]) expect(low[axis] > 0.5 || high[axis] < -0.5, `${low} to ${high}`).to.equal(true);
    }
  });

  it('puts a handle on both faces of a door, at +X', () => {
    for (const name of ['door', 'iron-door']) {
      const proud = built(THINGS[name].build).flatMap(({ points }) => points.filter(([, , z]) => Math.abs(z) > 0.07));
      expect(new Set(proud.map(([, , z]) => Math.sign(z))), name).to.have.keys(-1, 1);
      expect(
        proud.every(([x]) => x > 0.15),
        name,
      ).to.equal(true);
    }
  });

  it('points the handgun along +Z', () => {
    const { low, high } = bounds('handgun');
    expect(high[2]).to.be.above(-5 * low[2]);
  });
});
