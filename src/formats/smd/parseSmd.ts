import { quoted } from '../importing/faults';
import type { ImportJob, SourceFile } from '../importing/ImportJob';
import { MOST_BONES, readInteger, readNumber } from '../importing/limits';
import { NO_PARENT } from '../rigged';
import { hasLostLetters, NOT_UTF8 } from '../text';
import { Lines, wordsOf } from './Lines';
import { readTriangles, type BoneOf, type SmdTriangles } from './triangles';

/** An SMD file in its own units and axes. Bones are numbered by their place in `bones`, where parents come first. */
export interface Smd {
  file: string;
  bones: { name: string; parent: number }[];
  /** The number that the file gives its first frame. */
  start: number;
  frames: SmdFrame[];
  /** By material. */
  triangles: SmdTriangles;
}

export interface SmdFrame {
  /** The first is 0. There may be gaps. */
  time: number;
  /** KEY_LENGTH numbers for each bone that the frame mentions: the bone, its position and its angles. */
  keys: number[];
}

export const KEY_LENGTH = 7;

/** A number, a name with or without quotes, and the parent's number. */
const NODE = /^(-?\d+)\s*(?:"(.*)"\s*|\s(\S|\S.*?\S)\s+)(-?\d+)\s*(?:\/\/.*)?$/;

export function parseSmd(job: ImportJob, file: SourceFile): Smd {
  const lines: Lines = new Lines(file);
  const [keyword, version] = wordsOf(lines.next() ?? '');
  if (keyword.toLowerCase() !== 'version') lines.refuse('it is not an SMD file: it does not start with "version 1"');
  if (version !== '1') lines.refuse(`it is SMD version ${quoted(version ?? '')}; only version 1 is read`);

  const smd: Smd = { file: file.name, bones: [], start: 0, frames: [], triangles: new Map() };
  let places = new Map<number, number>();
  const boneOf: BoneOf = (word) =>
    places.get(readInteger(word, lines.refuse)) ?? lines.refuse(`there is no bone ${word} in the nodes block`);
  const seen = new Set<string>();

  for (let line = lines.next(); line !== undefined; line = lines.next()) {
    const block = wordsOf(line).join(' ').toLowerCase();
    // Some exporters close the file with one more "end", or with the end-of-file mark of DOS.
    if (block === 'end' || block === '\x1a') continue;
    if (!/^[a-z_]+$/.test(block)) lines.refuse(`${quoted(line)} is outside any block`);
    if (seen.has(block)) lines.refuse(`it has a second ${block} block`);
    seen.add(block);
    if (block === 'nodes') places = readNodes(lines, smd.bones);
    else if (block === 'skeleton') readFrames(job, lines, boneOf, smd);
    else if (block === 'triangles') smd.triangles = readTriangles(job, file.name, lines, boneOf);
    else while (lines.nextIn(quoted(block)) !== undefined);
  }
  if (smd.bones.length === 0) lines.refuse('it is cut short or has no bones: a nodes block should list them');
  if (smd.frames.length === 0) lines.refuse('it is cut short or has no pose: a skeleton block should hold one');
  return smd;
}

function readNodes(lines: Lines, bones: Smd['bones']): Map<number, number> {
  const nodes = new Map<number, Smd['bones'][number]>();
  for (let line = lines.nextIn('nodes'); line !== undefined; line = lines.nextIn('nodes')) {
    const [, id, inQuotes, bare, parent] =
      NODE.exec(line) ?? lines.refuse(`${quoted(line)} is not a bone: a number, a name and its parent's number`);
    const number = readInteger(id, lines.refuse);
    if (nodes.has(number)) lines.refuse(`there are two bones numbered ${number}`);
    if (nodes.size === MOST_BONES) lines.refuse(`it has over ${MOST_BONES} bones, the limit`);
    const name = inQuotes ?? bare;
    // Clips find their bones by name, and names in another code page read alike if they are as long.
    if (hasLostLetters(name) && [...nodes.values()].some((node) => node.name === name)) lines.refuse(NOT_UTF8);
    nodes.set(number, { name, parent: Number(parent) });
  }

  const places = new Map<number, number>();
  const entered = new Set<number>();
  const placeOf = (id: number): number => {
    const { name, parent } = nodes.get(id) ?? lines.refuse(`the nodes that end here have no bone ${id} to be a parent`);
    const known = places.get(id);
    if (known !== undefined) return known;
    if (entered.has(id)) lines.refuse(`in the nodes that end here, ${quoted(name)} is its own ancestor`);
    entered.add(id);
    bones.push({ name, parent: parent < 0 ? NO_PARENT : placeOf(parent) });
    places.set(id, bones.length - 1);
    return bones.length - 1;
  };
  for (const id of nodes.keys()) placeOf(id);
  return places;
}

function readFrames(job: ImportJob, lines: Lines, boneOf: BoneOf, smd: Smd): void {
  const { frames } = smd;
  for (let line = lines.nextIn('skeleton'); line !== undefined; line = lines.nextIn('skeleton')) {
    const [first, ...numbers] = wordsOf(line);
    const last = frames.at(-1);
    if (first.toLowerCase() === 'time') {
      const written = readInteger(numbers[0] ?? '', lines.refuse);
      if (!last) smd.start = written;
      const time = written - smd.start;
      if (last && time < last.time) lines.refuse(`time goes back, from ${last.time + smd.start} to ${written}`);
      job.budget.spend('SMD frames', 1, lines.refuse);
      if (time !== last?.time) frames.push({ time, keys: [] });
    } else {
      if (numbers.length !== KEY_LENGTH - 1) lines.refuse(`a pose is a bone and six numbers, not ${quoted(line)}`);
      const { keys } = last ?? lines.refuse('a pose comes before any "time" line');
      keys.push(boneOf(first), ...numbers.map((word) => readNumber(word, lines.refuse)));
    }
  }
}
