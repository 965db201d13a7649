import { quoted, type Refuse } from '../importing/faults';
import type { ImportJob } from '../importing/ImportJob';
import { numberOf, readDirection, readInteger, readNumber } from '../importing/limits';
import type { Corner, Link } from '../importing/MeshBuilder';
import { BONES_PER_VERTEX } from '../rigged';
import { wordsOf, type Lines } from './Lines';

/** From the number that the file gives a bone to its place in `bones`. */
export type BoneOf = (word: string) => number;

/** For each material, a flat list of corners, which takes a fifth of the memory that objects would. */
export type SmdTriangles = Map<string, number[]>;

export type SmdCorner = Required<Omit<Corner, 'colour'>>;

/** A position, a normal and a UV. */
const SHAPE_LENGTH = 8;
export const CORNER_LENGTH = SHAPE_LENGTH + 2 * BONES_PER_VERTEX;
/** Weights that fall short of 1 by less were only rounded. */
const ROUNDING = 0.011;

export function cornerAt(corners: number[], index: number): SmdCorner {
  const [x, y, z, normalX, normalY, normalZ, u, v, ...pairs] = corners.slice(
    index * CORNER_LENGTH,
    (index + 1) * CORNER_LENGTH,
  );
  const links: Link[] = [];
  for (let at = 0; pairs[at + 1] > 0; at += 2) links.push({ bone: pairs[at], weight: pairs[at + 1] });
  return { position: [x, y, z], normal: [normalX, normalY, normalZ], uv: [u, v], links };
}

export function readTriangles(job: ImportJob, file: string, lines: Lines, boneOf: BoneOf): SmdTriangles {
  const triangles: SmdTriangles = new Map();
  const nextCorner = (): string => lines.nextIn('triangles') ?? lines.refuse('a triangle has under three corners');
  for (let line = lines.nextIn('triangles'); line !== undefined; line = lines.nextIn('triangles')) {
    // With a corner where its material should be, that is either empty or looked like a comment: "#256.bmp".
    const [material, first] = isCorner(line) ? [lines.comment.replace(/^\/\/.*/, ''), line] : [line, nextCorner()];
    job.budget.spend('triangles', 1, lines.refuse);
    const corners = triangles.get(material) ?? [];
    corners.push(...readCorner(first, boneOf, lines.refuse));
    corners.push(...readCorner(nextCorner(), boneOf, lines.refuse));
    corners.push(...readCorner(nextCorner(), boneOf, lines.refuse));
    triangles.set(material, corners);
  }
  if (triangles.delete('')) job.warn(file, 'triangles with an empty material line were left out');
  return triangles;
}

function isCorner(line: string): boolean {
  const words = wordsOf(line);
  return words.length > SHAPE_LENGTH && words.slice(0, 4).every((word) => !Number.isNaN(numberOf(word)));
}

function readCorner(line: string, boneOf: BoneOf, refuse: Refuse): number[] {
  const [bone, ...words] = wordsOf(line);
  if (words.length < SHAPE_LENGTH) refuse(`a corner is a bone and eight numbers, not ${quoted(line)}`);
  const numbers = words.slice(0, SHAPE_LENGTH).map((word, at) => (at < 3 ? readNumber : readDirection)(word, refuse));
  const links = readLinks(bone, words.slice(SHAPE_LENGTH), boneOf, refuse);
  for (let at = 0; at < BONES_PER_VERTEX; at++) numbers.push(links.at(at)?.bone ?? 0, links.at(at)?.weight ?? 0);
  return numbers;
}

/** The heaviest few, summing to 1. The line's own bone takes whatever weight the links leave. */
function readLinks(ownBone: string, [count = '0', ...pairs]: string[], boneOf: BoneOf, refuse: Refuse): Link[] {
  const promised = readInteger(count, refuse);
  if (promised < 0 || pairs.length < 2 * promised) refuse(`a corner promises ${count} links and does not list them`);
  const weights = new Map<number, number>();
  const give = (word: string, weight: number): void => {
    const bone = boneOf(word);
    weights.set(bone, (weights.get(bone) ?? 0) + weight);
  };
  let left = 1;
  for (let link = 0; link < promised; link++) {
    const weight = readNumber(pairs[2 * link + 1], refuse);
    if (weight <= 0) continue;
    give(pairs[2 * link], weight);
    left -= weight;
  }
  if (left > ROUNDING) give(ownBone, left);
  const heaviest = [...weights].sort((a, b) => b[1] - a[1]).slice(0, BONES_PER_VERTEX);
  const total = heaviest.reduce((sum, [, weight]) => sum + weight, 0);
  return heaviest.map(([bone, weight]) => ({ bone, weight: weight / total }));
}
