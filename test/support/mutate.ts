import { randomInteger } from '../../src/math/random';
import { u32 } from '../formats/fixtures/images';

const WORDS =
  '-1 0 1 2 0.5 1e-40 1e8 1e39 99999999 NaN " { } /* // \\ # / end time nodes $include $body constructor'.split(' ');
const INTEGERS = [0, 1, -1, 2, 255, 256, 4096, 0x7fff, 0x7fffffff, -0x80000000, 0x7fc00000, 0x4c000000];

/** One seeded piece of damage, to text or to bytes. */
export function mutate(contents, stream) {
  const below = (count) => randomInteger(stream, 0, Math.max(0, count - 1));
  const pick = (list) => list[below(list.length)];
  if (typeof contents === 'string') {
    const [words, lines] = [contents.split(/(\s+)/), contents.split('\n')];
    return pick([
      () => contents.slice(0, below(contents.length)),
      () => words.toSpliced(2 * below(words.length / 2), 1, pick(WORDS)).join(''),
      () => words.toSpliced(2 * below(words.length / 2), 1, pick(words)).join(''),
      () => lines.toSpliced(below(lines.length), 1).join('\n'),
      () => lines.toSpliced(below(lines.length), 0, pick(lines)).join('\n'),
      () => [...contents].toSpliced(below(contents.length), 1, String.fromCharCode(below(256))).join(''),
    ])();
  }
  const bytes = [...contents];
  return Uint8Array.from(
    pick([
      () => bytes.slice(0, below(bytes.length)),
      () => bytes.toSpliced(below(bytes.length), 1, below(256)),
      () => bytes.toSpliced(below(bytes.length), 1, below(8)),
      () => bytes.toSpliced(2 * below(bytes.length / 2), 4, ...u32(pick(INTEGERS))),
      () => bytes.toSpliced(4 * below(bytes.length / 4), 4, ...u32(below(bytes.length))),
    ])(),
  );
}
