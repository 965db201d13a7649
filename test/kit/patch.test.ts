import { expect } from 'chai';
import { Builder } from '../../src/kit/Builder';
import { GLYPHS } from '../../src/kit/font';
import { lettering, missingLetters } from '../../src/kit/lettering';
import { plain } from '../../src/kit/materials/basic';
import { SURFACES } from '../../src/kit/materials/surfaces';
import { sample, triangleIndices } from '../../src/kit/patch';
import { cross, distance, dot, subtract } from '../../src/math/vector';
import { paintAt } from './scenery';

const GREY = plain('#808080');
const shares = Array.from({ length: 21 }, (_, index) => index / 20);
const everywhere = shares.flatMap((u) => shares.map((v) => [u, v]));

function built(build) {
  const builder = new Builder();
  build(builder);
  return builder.patches;
}

describe('the builder', () => {
  const solids = {
    box: (builder) => builder.box([-1, -1, -1], [1, 2, 3], GREY),
    beam: (builder) => builder.beam([-1, -1, 0], [1, 1, 0], 0.2, 0.3, GREY),
    tube: (builder) =>
      builder.tube(
        [
          [0, 0, -1],
          [0, 0, 1],
        ],
        0.2,
        GREY,
      ),
    lathe: (builder) =>
      builder.lathe(
        [0, -1, 0],
        [
          [0, 0],
          [1, 1],
          [0, 2],
        ],
        GREY,
      ),
  };
  for (const [name, build] of Object.entries(solids)) {
    it(`turns every face of a ${name} outward, in any frame`, () => {
      const centre = [3, 4, 5];
      const placement = { position: centre, facing: 40, pitch: 70, roll: 200 };
      const patches = built((builder) => builder.at(placement, () => build(builder)));
      expect(patches).to.not.have.length(0);
      for (const patch of patches) {
        const indices = triangleIndices(patch);
        for (let at = 0; at < indices.length; at += 3) {
          const [a, b, c] = indices.slice(at, at + 3).map((index) => patch.points[index]);
          const normal = cross(subtract(b, a), subtract(c, a));
          expect(dot(normal, subtract(a, centre))).to.be.above(0);
          expect(dot(normal, patch.normals[indices[at]])).to.be.above(0);
        }
      }
    });
  }

  it('restores the frame and the finish after a nested build', () => {
    const quad = (builder) => builder.quad([0, 0, 0], [1, 0, 0], [0, 1, 0], GREY, { density: 2 });
    const [inner, outer] = built((builder) => {
      builder.at({ position: [0, 5, 0] }, () => builder.with({ solid: false, density: 3 }, () => quad(builder)));
      quad(builder);
    });
    expect([inner.points[0][1], inner.solid, inner.density]).to.deep.equal([5, false, 6]);
    expect([outer.points[0][1], outer.solid, outer.density]).to.deep.equal([0, true, 2]);
  });
});

describe('sampling a patch', () => {
  it('measures in metres, and keeps a crease sharp', () => {
    const [step] = built((builder) =>
      builder.moulding(
        [0, 0, 0],
        2,
        [
          [1, 0],
          [1, 3],
          [0, 3],
        ],
        GREY,
      ),
    );
    const [riser, tread] = [sample(step, 0.5, 0.74), sample(step, 0.5, 0.76)];
    expect(distance(riser.position, [1, 2.96, 1])).to.be.below(1e-9);
    expect(distance(riser.normal, [0, 0, 1])).to.be.below(1e-9);
    expect(distance(tread.normal, [0, 1, 0])).to.be.below(1e-9);
    expect([tread.across, tread.up]).to.deep.equal([1, 3.04]);
  });
});

describe('a surface', () => {
  for (const [name, surface] of Object.entries(SURFACES)) {
    it(`of ${name} is varied, in range, and runs on across a seam`, () => {
      const [left, right] = built((builder) => {
        for (const x of [0, 4]) builder.quad([x, 0, 0], [4, 0, 0], [0, 4, 0], surface());
      });
      const greens = everywhere.map(([u, v]) => paintAt(left, u, v)[1]);
      expect(Math.min(...greens)).to.be.at.least(0);
      expect(Math.max(...greens)).to.be.within(Math.min(...greens) + 0.1, 1);
      // Slates follow their own roof's edges.
      if (name !== 'slate') expect(paintAt(left, 1, 0.37)).to.deep.equal(paintAt(right, 0, 0.37));
    });
  }
});

describe('lettering', () => {
  const picture = (ink) => everywhere.map(([u, v]) => Math.round(ink(u * 1.4 - 0.7, v * 1.4 - 0.7))).join('');

  it('has both alphabets and the digits, in either case', () => {
    expect(
      missingLetters('abcdefghijklmnopqrstuvwxyz абвгдеёжзийклмнопрстуфхцчшщъыьэюя\n0123456789.,:!?-'),
    ).to.deep.equal([]);
  });

  it('draws each character differently, apart from the eleven that the alphabets share', () => {
    const pictures = new Set([...GLYPHS.keys()].map((character) => picture(lettering(character, 1, 1))));
    expect(pictures.size).to.equal(GLYPHS.size - 11);
  });

  it('reads from left to right and from the top down', () => {
    const ink = lettering('LL\n  ', 1, 1);
    const inked = everywhere.filter(([u, v]) => ink(u - 0.5, v - 0.5) > 0.5);
    const leftmost = Math.min(...inked.map(([u]) => u));
    expect(Math.min(...inked.map(([, v]) => v))).to.be.above(0.5);
    expect(inked.filter(([u]) => u === leftmost).length).to.be.above(4);
  });

  it('shrinks to fit its box', () => {
    const ink = lettering('HYDROTHERAPY', 1, 1);
    expect(shares.some((u) => ink(u - 0.5, 0) > 0)).to.equal(true);
    expect(shares.every((u) => ink(0.52 + u, 0) + ink(-0.52 - u, 0) === 0)).to.equal(true);
  });
});
