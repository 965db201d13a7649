// The hot path. Fractions travel in `probe` and never as arguments, because an engine boxes those: a move allocates nothing.
import type { Body } from './Body';
import type { DepthMap } from './DepthMap';
import { BODY_RADIUS, TEXEL, TEXELS_PER_METRE } from './measures';
import {
  CORNER,
  FLOOR,
  HEIGHT_UNITS,
  NEAR_OBSTACLE,
  OFFSET_UNITS,
  offsetX,
  offsetZ,
  SPAN_WORDS,
  texelInTile,
  TOP,
  TRAITS,
} from './Tile';

/** Metres. A third of the radius, so that a body's centre never reaches a wall before it is pushed back. */
const LONGEST_STRIDE = 0.1;
/** Metres that the floor may slope in one stride, on top of a step. */
const STRIDE_RISE = 0.2;
/** Metres of overlap that count as touching. */
const TOUCHING = 0.0005;
/** Metres of overlap that count as being wedged. */
const WEDGED = 0.003;
/** Metres. */
const SECOND_LOOK = 1.5 * TEXEL;
/** Metres that a slide may end beyond its stride. More means that the body was squeezed out of a gap. */
const SLIDE_SLACK = 0.04;
/** Square metres. A slide that gains less than this on its stride is not made, so a body in a corner is still. */
const LEAST_PROGRESS = 1e-8;
/** Walls more nearly face to face than this have no corner to settle in. */
const LEAST_SINE_SQUARED = 1e-4;
const ROUNDS = 4;
const NO_FLOOR = 0;

class Probe {
  strideX = 0.5;
  strideZ = 0.5;
  /** Where the body would be. */
  x = 0.5;
  z = 0.5;
  /** In HEIGHT_UNITS: its feet, how far from them a floor may be, and the floor last read. */
  feet = 0;
  reach = 0;
  floor = 0;
  /** The texel last read. */
  column = 0;
  row = 0;
  /** How deep its circle is in that texel's obstacle, and the way out. */
  overlap = 0.5;
  outX = 0.5;
  outZ = 0.5;
}

const probe = new Probe();

/** Moves a body by its stride, up and down steps and along whatever is in the way. */
export function moveBody(map: DepthMap, body: Body): void {
  const { position, strideX, strideZ } = body;
  const wantedX = position[0] + strideX;
  const wantedZ = position[2] + strideZ;
  const lengthSquared = strideX * strideX + strideZ * strideZ;
  const isLong = lengthSquared > LONGEST_STRIDE * LONGEST_STRIDE;
  const parts = isLong ? Math.ceil(Math.sqrt(lengthSquared) / LONGEST_STRIDE) : 1;
  probe.strideX = isLong ? strideX / parts : strideX;
  probe.strideZ = isLong ? strideZ / parts : strideZ;
  probe.reach = ((map.step + STRIDE_RISE) * HEIGHT_UNITS) | 0;

  for (let part = 0; part < parts; part++) {
    probe.x = position[0] + probe.strideX;
    probe.z = position[2] + probe.strideZ;
    probe.feet = (position[1] * HEIGHT_UNITS) | 0;
    const traits = readUnderBody(map);
    if (traits === NO_FLOOR) break;
    if (overlaps(traits) && !(settle(map) && isFairSlide(body)) && !worksLoose(map, body)) break;
    position[0] = probe.x;
    position[1] = probe.floor / HEIGHT_UNITS;
    position[2] = probe.z;
  }
  body.pushX = position[0] - wantedX;
  body.pushZ = position[2] - wantedZ;
}

function isFairSlide({ position }: Body): boolean {
  const { strideX, strideZ } = probe;
  const slideX = probe.x - position[0];
  const slideZ = probe.z - position[2];
  const longest = Math.sqrt(strideX * strideX + strideZ * strideZ) + SLIDE_SLACK;
  return (
    slideX * strideX + slideZ * strideZ >= LEAST_PROGRESS && slideX * slideX + slideZ * slideZ <= longest * longest
  );
}

/**
 * A body can end a few centimetres into a gap that is too narrow, where no small move comes clear. So that it is never
 * trapped there, a stride that eases the squeeze is taken as it is.
 */
function worksLoose(map: DepthMap, { position }: Body): boolean {
  probe.x = position[0];
  probe.z = position[2];
  if (!measureSqueeze(map) || probe.overlap < WEDGED) return false;
  const before = probe.overlap;
  probe.x += probe.strideX;
  probe.z += probe.strideZ;
  return measureSqueeze(map) && probe.overlap < before;
}

/** Sets the overlap to that with the nearest obstacle and the one opposite, together. Says whether there is a floor. */
function measureSqueeze(map: DepthMap): boolean {
  const traits = readUnderBody(map);
  const nearest = overlaps(traits) ? probe.overlap : 0;
  const opposite = traits & NEAR_OBSTACLE && overlapsOpposite(map) ? probe.overlap : 0;
  probe.overlap = nearest + opposite;
  return traits !== NO_FLOOR;
}

/** A lift or a crate has come too close to a body that may not be moving: edges it away, a little each tick. */
export function edgeClear(map: DepthMap, { position }: Body): void {
  probe.reach = (map.step * HEIGHT_UNITS) | 0;
  probe.feet = (position[1] * HEIGHT_UNITS) | 0;
  probe.x = position[0];
  probe.z = position[2];
  if (!overlaps(readUnderBody(map))) return;
  const distance = Math.min(probe.overlap, SLIDE_SLACK);
  probe.x += probe.outX * distance;
  probe.z += probe.outZ * distance;
  if (readUnderBody(map) === NO_FLOOR) return;
  position[0] = probe.x;
  position[1] = probe.floor / HEIGHT_UNITS;
  position[2] = probe.z;
}

/** Applies anti-vectors until the circle is clear, and says whether it came clear. */
function settle(map: DepthMap): boolean {
  let lastX = 0;
  let lastZ = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const { outX, outZ, overlap } = probe;
    // In an acute corner, straight out of one wall is back into the other: go along the other instead.
    const cosine = Math.min(0, outX * lastX + outZ * lastZ);
    const sineSquared = 1 - cosine * cosine;
    if (sineSquared < LEAST_SINE_SQUARED) return false;
    probe.x += ((outX - cosine * lastX) * overlap) / sineSquared;
    probe.z += ((outZ - cosine * lastZ) * overlap) / sineSquared;
    lastX = outX;
    lastZ = outZ;

    const traits = readUnderBody(map);
    if (traits === NO_FLOOR) return false;
    if (overlaps(traits)) continue;
    probe.outX = outX;
    probe.outZ = outZ;
    if (!overlapsOpposite(map)) return true;
  }
  return false;
}

/** A texel knows one obstacle. A second, in a corner or a gap, is known to a texel farther from the first. */
function overlapsOpposite(map: DepthMap): boolean {
  const { floor } = probe;
  probe.column = Math.floor((probe.x + probe.outX * SECOND_LOOK) * TEXELS_PER_METRE);
  probe.row = Math.floor((probe.z + probe.outZ * SECOND_LOOK) * TEXELS_PER_METRE);
  const traits = readTexel(map);
  probe.floor = floor;
  return overlaps(traits);
}

function readUnderBody(map: DepthMap): number {
  probe.column = Math.floor(probe.x * TEXELS_PER_METRE);
  probe.row = Math.floor(probe.z * TEXELS_PER_METRE);
  return readTexel(map);
}

/** The traits of the floor within reach of the feet. Floors are a body's height apart, so there is at most one. */
function readTexel(map: DepthMap): number {
  const { column, row, feet, reach } = probe;
  const { first, spans } = map.tileAtTexel(column, row);
  const texel = texelInTile(column, row);
  const end = first[texel + 1] * SPAN_WORDS;
  for (let span = first[texel] * SPAN_WORDS; span < end; span += SPAN_WORDS) {
    const top = spans[span + TOP];
    if (top < feet - reach) continue;
    if (top > feet + reach) break;
    const traits = spans[span + TRAITS];
    if (!(traits & FLOOR)) continue;
    probe.floor = top;
    return traits;
  }
  return NO_FLOOR;
}

/** Measures from the body's exact position: a push of whole texels would make it shake. */
function overlaps(traits: number): boolean {
  if (!(traits & NEAR_OBSTACLE)) return false;
  const obstacleX = offsetX(traits) * (TEXEL / OFFSET_UNITS);
  const obstacleZ = offsetZ(traits) * (TEXEL / OFFSET_UNITS);
  const awayX = probe.x - (probe.column + 0.5) * TEXEL - obstacleX;
  const awayZ = probe.z - (probe.row + 0.5) * TEXEL - obstacleZ;
  // A corner pushes away from itself; a straight wall pushes along its normal, which points at the texel's centre.
  const outX = traits & CORNER ? awayX : -obstacleX;
  const outZ = traits & CORNER ? awayZ : -obstacleZ;
  const inverseLength = 1 / (Math.sqrt(outX * outX + outZ * outZ) || 1);
  probe.outX = outX * inverseLength;
  probe.outZ = outZ * inverseLength;
  probe.overlap = BODY_RADIUS - (awayX * outX + awayZ * outZ) * inverseLength;
  return probe.overlap > TOUCHING;
}
