// Keeps the light of one room out of the next, where the wall between is thinner than a texel.
import { JOINED_DOWN, JOINED_RIGHT, OPEN, WALL_DOWN, WALL_RIGHT } from './links';

/** Light that differs by this factor across a thin wall belongs to two rooms. */
const LEAK_RATIO = 3;
/** In texels. */
const LONGEST_WAY_ROUND = 7;

/** Pairs of open texels with a thin wall between them. A chair's leg is no wall: there is a short way round it. */
export function wallsIn(links: Uint8Array, width: number): [number, number][] {
  const pairs: [number, number][] = [];
  for (let texel = 0; texel < links.length; texel++) {
    if (links[texel] & WALL_RIGHT) pairs.push([texel, texel + 1]);
    if (links[texel] & WALL_DOWN) pairs.push([texel, texel + width]);
  }
  return pairs.filter(([a, b]) => links[b] & OPEN && !hasWayRound(links, width, a, b));
}

/** The open texels that one is joined to. */
function joinedTo(links: Uint8Array, width: number, texel: number): number[] {
  const joined: number[] = [];
  if (links[texel] & JOINED_RIGHT) joined.push(texel + 1);
  if (links[texel] & JOINED_DOWN) joined.push(texel + width);
  if (links[texel - 1] & JOINED_RIGHT) joined.push(texel - 1);
  if (links[texel - width] & JOINED_DOWN) joined.push(texel - width);
  return joined.filter((other) => links[other] & OPEN);
}

function hasWayRound(links: Uint8Array, width: number, from: number, to: number): boolean {
  const steps = new Map([[from, 0]]);
  for (const [texel, taken] of steps) {
    if (texel === to) return true;
    if (taken === LONGEST_WAY_ROUND) continue;
    for (const next of joinedTo(links, width, texel)) if (!steps.has(next)) steps.set(next, taken + 1);
  }
  return false;
}

/** The renderer blends neighbouring texels, wall or no wall. Across a thin one, the bright side yields to the dark. */
export function stopLeaks(light: Float32Array, width: number, walls: readonly [number, number][]): void {
  const before = light.slice();
  const brightness = (texel: number): number => before[texel * 3] + before[texel * 3 + 1] + before[texel * 3 + 2];
  for (const [a, b] of walls) {
    const [dark, bright] = brightness(a) < brightness(b) ? [a, b] : [b, a];
    const isLeak = (texel: number): boolean => brightness(texel) > brightness(dark) * LEAK_RATIO;
    if (!isLeak(bright)) continue;
    // Beside a slanting wall, the texels that touch the dark one only by a corner are blended with it too.
    const sideways = b - a === 1 ? width : 1;
    for (const texel of [bright - sideways, bright, bright + sideways].filter(isLeak)) {
      light.set(before.subarray(dark * 3, dark * 3 + 3), texel * 3);
    }
  }
}
