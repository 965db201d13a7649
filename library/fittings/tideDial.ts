import { profile } from '../../src/kit/Builder';
import { hex, mix } from '../../src/kit/colour';
import { creased } from '../../src/kit/curves';
import { lettering } from '../../src/kit/lettering';
import { localPosition, type Material } from '../../src/kit/material';
import { BRASS, DARK_WOOD, IRON } from '../../src/kit/materials/basic';
import { dirty, waterStained } from '../../src/kit/materials/wear';
import { bell, fraction } from '../../src/kit/noise';
import type { Prop } from '../../src/kit/prop';
import { SLAB } from '../../src/kit/typefaces';
import { atan2 } from '../../src/math/angle';
import { smoothstep } from '../../src/math/scalar';
import { flatLength, type Vec3 } from '../../src/math/vector';

const RADIUS = 0.9;
const FACE_DEPTH = 0.06;
/** The ring of hour marks, by radius. */
const CHAPTER = { inner: 0.73, outer: 0.85, marks: 24 };
const [IVORY, SEA, INK] = ['#c8c0a0', '#3f6068', '#1c1812'].map(hex);
const [HIGH, LOW] = ['HIGH WATER', 'LOW WATER'].map((words) => lettering(words, 1.05, 0.17, SLAB));

const CASE = profile([RADIUS + 0.16, 0], [RADIUS + 0.16, 0.1], [RADIUS + 0.05, 0.15]);
const BEZEL = profile([RADIUS + 0.05, 0.15], [RADIUS + 0.01, 0.15], [RADIUS - 0.02, FACE_DEPTH]);
const BOSS = profile([0.07, FACE_DEPTH], [0.06, 0.12], [0, 0.14]);
/** An arrow, from its tail to its tip. */
const HAND = profile([0.035, -0.25], [0.025, 0], [0.018, 0.52], [0.07, 0.53], [0, 0.8]);

/** The face is a lathe tipped forward, so that its own -Z is up. */
const face: Material = (texel) => {
  const [x, , down] = localPosition(texel);
  const [y, radius] = [-down, flatLength(x, down)];
  const waveCrest = -0.1 + 0.25 * (fraction(x * 4) - 0.5) ** 2;
  const ground = y < waveCrest && radius < CHAPTER.inner ? mix(SEA, IVORY, LOW(x, y + 0.36)) : IVORY;
  const offMark = Math.abs(fraction((atan2(y, x) / (2 * Math.PI)) * CHAPTER.marks + 0.5) - 0.5);
  const mark = radius > CHAPTER.inner && radius < CHAPTER.outer ? smoothstep(0.14, 0.08, offMark) : 0;
  const ink = Math.max(mark, bell(radius - CHAPTER.inner, 0.012), HIGH(x, y - 0.33));
  return dirty(waterStained(mix(ground, INK, ink), texel), texel, 0.5);
};

/** A wall clock that tells the tide. Its origin is its middle. */
export const tideDial: Prop = (builder) => {
  const [middle, sides]: [Vec3, number] = [[0, 0, 0], 24];
  builder.at({ pitch: 90 }, () => {
    builder.lathe(middle, creased(CASE), DARK_WOOD, { sides });
    builder.lathe(middle, BEZEL, BRASS, { sides });
    builder.lathe(middle, profile([RADIUS, FACE_DEPTH], [0, FACE_DEPTH]), face, { sides, density: 2 });
    builder.lathe(middle, BOSS, BRASS);
  });
  builder.at({ position: [0, 0, 0.1], roll: 125 }, () => builder.lathe(middle, HAND, IRON, { sides: 4 }));
};
