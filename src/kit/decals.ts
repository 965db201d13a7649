// Marks painted into whatever surface is there, at no cost when the game runs.
import { sin } from '../math/angle';
import { smoothstep } from '../math/scalar';
import { distanceToSegment } from '../math/segment';
import { flatLength } from '../math/vector';
import type { DecalPlan } from '../schema/scenery';
import { hex, mix, shade, tint, type Colour } from './colour';
import { range } from './curves';
import { placed, toLocal, WORLD_FRAME } from './frame';
import { lettering } from './lettering';
import type { Texel } from './material';
import { MOSS, mossy, puddled } from './materials/growth';
import { bell, fractal, hash, noise, streaks } from './noise';
import type { Patch } from './patch';
import { unflaked } from './signs';
import { BLOCK, DAUBED, ROMAN, STENCILLED, type Typeface } from './typefaces';

/** `x` and `y` run from -1 to 1 across the decal and up it. */
type Mark = (under: Colour, x: number, y: number, texel: Texel) => Colour;

const BLOOD = '#2f0c09';
/** How far from its plane a decal reaches: over skirting and rugs, but not through a wall. */
const REACH = { behind: 0.015, wall: 0.16, floor: 0.06 };

/** 0 at the middle and about 1 at a ragged edge, which stays inside the decal. */
const ragged = (x: number, y: number, { position }: Texel, frequency: number): number =>
  flatLength(x, y) * 0.85 + fractal(position, frequency, 4, 0.6, 29) * 0.9 - 0.05;

/** Thin blood is a brown stain that the surface shows through; thick blood hides it. */
const bloodied = (under: Colour, blood: Colour, thickness: number): Colour =>
  mix(tint(under, [0.62, 0.34, 0.24], smoothstep(0, 0.5, thickness)), blood, smoothstep(0.35, 0.9, thickness) * 0.92);

function blood({ colour = BLOOD, on }: DecalPlan): Mark {
  const base = hex(colour);
  return (under, x, y, texel) => {
    const isWall = on === 'wall';
    const edge = ragged(x, isWall ? (y - 0.4) * 1.7 : y, texel, 3.2);
    const spatter = smoothstep(0.66, 0.76, fractal(texel.position, 17, 2, 0.4) - Math.max(0, edge - 0.9) * 0.4);
    const runLength = smoothstep(0.5, 0.85, streaks(texel.position, 26)) * smoothstep(0.6, 0.2, Math.abs(x));
    const runs = isWall && y < 0.4 ? smoothstep(0, 0.25, runLength * 1.4 + y - 0.4) * Math.min(1, runLength * 5) : 0;
    const spread = smoothstep(1, 0.85, Math.max(Math.abs(x), Math.abs(y)));
    const clotting = fractal(texel.position, 6, 4, 0.7);
    const pool = smoothstep(1.02, 0.7, edge + (clotting - 0.5) * 0.5);
    return bloodied(under, shade(base, 0.35 + 1.3 * clotting), Math.max(pool, spatter, runs) * spread);
  };
}

/** It starts at the decal's foot, and thins toward its head. */
function drag({ colour = BLOOD, size: [width, height] }: DecalPlan): Mark {
  const base = hex(colour);
  return (under, x, y) => {
    const offset = x - 0.45 * sin(y * height * 0.55);
    const smear = fractal([offset * width * 11, y * height * 0.5, 0], 1, 3, 0.7);
    const supply = bell(offset, 0.42) * smoothstep(1.1, -0.6, y) ** 0.35 * smoothstep(1, 0.9, Math.abs(y));
    return bloodied(under, base, smoothstep(0.26, 0.66, smear * supply));
  };
}

const MOST_PRINTS = 40;
/** Each fingertip, from the palm. */
const FINGERS = [
  [-0.075, 0.03],
  [-0.04, 0.1],
  [-0.008, 0.115],
  [0.024, 0.105],
  [0.052, 0.08],
];

function hands({ colour = BLOOD, size: [width, height], position }: DecalPlan): Mark {
  const base = hex(colour);
  const prints = range(Math.min(MOST_PRINTS, Math.ceil(width * height * 4))).map((index) =>
    [width, height].map((extent, axis) => (hash(index, axis, position[0] * 9) - 0.5) * Math.max(0, extent - 0.4)),
  );
  return (under, x, y, texel) => {
    let thickness = 0;
    for (const [printX, printY] of prints) {
      const [u, v] = [(x * width) / 2 - printX, (y * height) / 2 - printY];
      if (Math.abs(u) > 0.1 || Math.abs(v) > 0.2) continue;
      const finger = Math.min(...FINGERS.map((tip) => distanceToSegment(u, v, [tip[0] * 0.4, 0], tip)));
      const slide = v < 0 ? bell(u, 0.04) * smoothstep(-0.2, 0, v) * noise(u * 90, 0) : 0;
      thickness = Math.max(
        thickness,
        smoothstep(0.016, 0.006, Math.min(finger, flatLength(u, v + 0.015) - 0.03)),
        slide,
      );
    }
    return bloodied(under, base, thickness * (0.55 + 0.6 * fractal(texel.position, 20, 2)));
  };
}

/** A wash with a darker line where it dried. */
function stain({ colour = '#8a7350' }: DecalPlan): Mark {
  const filter = hex(colour);
  return (under, x, y, texel) => {
    const edge = ragged(x, y, texel, 1.6);
    return tint(under, filter, smoothstep(1, 0.95, edge) * (0.55 + 0.45 * bell(edge - 0.93, 0.05)));
  };
}

/** A decal cannot ask where its surface's joints are, but they are the darkest of it. From 0 in one to 1 on a face. */
const heightOf = ([red, green, blue]: Colour): number => smoothstep(0.45, 0.85, red + green + blue);

function puddle({ colour = '#343e42' }: DecalPlan): Mark {
  const sheen = hex(colour);
  return (under, x, y, texel) => {
    const depth = (0.86 - ragged(x, y, texel, 1.3)) * 5 - 3 * smoothstep(0.8, 1, Math.max(Math.abs(x), Math.abs(y)));
    return puddled(under, texel, depth, heightOf(under), sheen);
  };
}

function moss({ colour }: DecalPlan): Mark {
  const green = colour ? hex(colour) : MOSS;
  return (under, x, y, texel) =>
    mossy(under, texel, smoothstep(1.1, 0.45, ragged(x, y, texel, 2)), 1 - heightOf(under), green);
}

/** Specks, thickest at the middle. */
function soot({ colour = '#15130f' }: DecalPlan): Mark {
  const base = hex(colour);
  return (under, x, y, texel) => {
    const specks = fractal(texel.position, 14, 3, 0.8);
    const cover = smoothstep(1.05, 0.65, ragged(x, y, texel, 2) + (specks - 0.5) * 0.5);
    return mix(under, shade(base, 0.6 + 0.8 * specks), cover * 0.9);
  };
}

/** The flood's high-water mark along the decal's top edge, with silt and salt below it. */
function tideline({ size: [, height] }: DecalPlan): Mark {
  const [salt, scum] = [hex('#c2c0ac'), hex('#262819')];
  return (under, _, y, texel) => {
    const depth = ((1 - y) * height) / 2 - 0.08 - fractal(texel.position, 2.2, 4) * 0.16;
    const silt = smoothstep(0, 0.02, depth) * smoothstep(height - 0.2, 0, depth) * (0.3 + streaks(texel.position, 12));
    return mix(
      mix(tint(under, [0.52, 0.54, 0.4], silt), scum, bell(depth - 0.02, 0.025) * 0.7),
      salt,
      bell(depth + 0.03, 0.02) * 0.45,
    );
  };
}

const painted =
  (faces: Record<DecalPlan['on'], Typeface>) =>
  ({ text: words = '', colour = '#c9c4ae', size: [width, height], on }: DecalPlan): Mark => {
    const [base, ink] = [hex(colour), lettering(words, width, height, faces[on])];
    return (under, x, y, texel) => mix(under, base, ink((x * width) / 2, (y * height) / 2) * unflaked(texel) * 0.85);
  };

/** Lettering daubed with a finger, which wavers and runs. */
function scrawl({ text: words = '', colour = BLOOD, size: [width, height] }: DecalPlan): Mark {
  const [base, ink] = [hex(colour), lettering(words, width * 0.9, height * 0.65, DAUBED)];
  return (under, x, y, texel) => {
    const [u, v] = [(x * width) / 2, ((y - 0.2) * height) / 2];
    const daub = (lift: number): number =>
      ink(
        u + (noise(u * 3, (v + lift) * 5) - 0.5) * 0.2 * ink.size,
        v + lift + (noise(u * 2.5, 7) - 0.5) * 0.4 * ink.size,
      );
    const run = smoothstep(0.62, 0.85, noise(u * 38, 3)) * height * 0.22;
    const drips = run > 0 ? 0.75 * Math.max(daub(run / 3), daub((2 * run) / 3), daub(run)) : 0;
    return bloodied(under, base, Math.max(daub(0), drips) * (0.6 + 0.7 * fractal(texel.position, 9, 2)));
  };
}

export const DECALS: Readonly<Record<string, (decal: DecalPlan) => Mark>> = {
  blood,
  drag,
  hands,
  moss,
  puddle,
  scrawl,
  soot,
  stain,
  stencil: painted({ wall: STENCILLED, floor: STENCILLED }),
  text: painted({ wall: ROMAN, floor: BLOCK }),
  tideline,
};

/** Gives each patch that a decal touches a material that paints the decal too. Later decals go on top. */
export const withDecals = (patches: Patch[], decals: DecalPlan[]): Patch[] => decals.reduce(withDecal, patches);

function withDecal(patches: Patch[], decal: DecalPlan): Patch[] {
  const frame = placed(WORLD_FRAME, {
    position: decal.position,
    facing: decal.facing,
    pitch: decal.on === 'floor' ? -90 : 0,
  });
  const high = [decal.size[0] / 2, decal.size[1] / 2, REACH[decal.on]];
  const low = [-high[0], -high[1], -REACH.behind];
  const mark = DECALS[decal.decal](decal);
  return patches.map((patch) => {
    const points = patch.points.map((point) => toLocal(frame, point));
    const isApart = (axis: number): boolean =>
      points.every((point) => point[axis] < low[axis]) || points.every((point) => point[axis] > high[axis]);
    if (patch.emission > 0 || patch.blend === 'additive' || [0, 1, 2].some(isApart)) return patch;
    const material = (texel: Texel): Colour => {
      const under = patch.material(texel);
      const [x, y, z] = toLocal(frame, texel.position);
      const isInside = Math.abs(x) < high[0] && Math.abs(y) < high[1] && z > low[2] && z < high[2];
      return isInside ? mark(under, x / high[0], y / high[1], texel) : under;
    };
    return { ...patch, material };
  });
}
