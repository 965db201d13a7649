import type { Vec3 } from '../../math/vector';
import { quoted } from '../importing/faults';
import { checkFps, numberOf, readInteger } from '../importing/limits';
import { newSequence, type QcScript, type ScriptedSequence } from './script';
import { isBrace, type Words } from './Words';

/** Options that mean nothing here, by how many words follow each. Root motion is always kept, whatever LX says. */
const IGNORED = new Map(
  [
    'x y z xr yr zr lx ly lz lxr lyr lzr ax ay az axr ayr azr animation activity autoplay delta hidden post realtime snap',
    'node scale deform blendwidth fadein fadeout weightlist addlayer',
    'transition rtransition subtract',
    'blend pivot',
  ].flatMap((options, count) => options.split(' ').map((option) => [option, count] as const)),
);

export const readOrigin = (words: Words): Vec3 => [words.number('x'), words.number('y'), words.number('z')];

/** `name file [options]`, in any order and with any braces. */
export function readSequence(words: Words, script: QcScript): ScriptedSequence {
  const sequence = newSequence(words.text('a name'), script, words);
  const files: string[] = [];
  let [isBlended, areFilesOver] = [false, false];
  const readFrame = (): number => readInteger(words.text('a frame'), words.refuse);

  for (let word = words.next(); word; word = words.next()) {
    const { keyword } = word;
    const filesBefore = files.length;
    if (isBrace(word)) continue;
    if (keyword === 'fps') sequence.fps = checkFps(words.number('a frame rate'), words.refuse);
    else if (keyword === 'loop') sequence.loop = true;
    else if (keyword === 'frame' || keyword === 'frames') sequence.range = [readFrame(), readFrame()];
    else if (keyword === 'rotate') sequence.adjustment = { ...sequence.adjustment, turn: words.number('an angle') };
    else if (keyword === 'origin') sequence.adjustment = { ...sequence.adjustment, origin: readOrigin(words) };
    else if (keyword === 'event') {
      const [id, frame] = [words.text("an event's number"), readFrame()];
      const hasOption = words.hasMoreOnLine() && words.peek()?.keyword !== 'event';
      sequence.events.push({ id, frame, option: hasOption ? words.text('an option') : '' });
    } else if (/^act_/i.test(word.text) && !Number.isNaN(numberOf(words.peek()?.text ?? ''))) words.next();
    else if (IGNORED.has(keyword)) {
      isBlended ||= keyword === 'blend';
      for (let count = IGNORED.get(keyword) ?? 0; count > 0; count--) words.text(`what follows ${keyword}`);
    } else if (!areFilesOver) files.push(word.text);
    // Files stand together. Any later stranger is an option that we do not know.
    areFilesOver ||= files.length > 0 && files.length === filesBefore;
  }
  if (files.length === 0) sequence.refuse(`the sequence ${quoted(sequence.name)} names no SMD file`);
  return { ...sequence, paths: isBlended ? files : [files[0]] };
}
