// The script of FTE's iqmtool, which is also named .qc: a command a line, with no "$".
import type { FrameEvent } from '../importing/clips';
import type { ImportJob, SourceFile } from '../importing/ImportJob';
import { checkFps } from '../importing/limits';
import { stemOf } from '../importing/paths';
import { lenientText } from '../text';
import { newSequence, readMention, readScale, type QcScript, type ScriptedSequence } from './script';
import { readWords, type Words } from './Words';

/** The first scene is the body, and the others are its clips. An event belongs to every scene up to an `event reset`. */
export function readIqmScript(job: ImportJob, file: SourceFile, script: QcScript): void {
  const words = readWords(file.name, lenientText(file), job.budget);
  let events: FrameEvent[] = [];
  for (let head = words.next(); head; head = words.next()) {
    const { keyword, line } = head;
    const rest = words.argumentsUpTo((word) => word.line > line);
    if (keyword === 'scene' && script.parts.length === 0) script.parts.push([readMention(rest)]);
    else if (keyword === 'scene') {
      job.budget.spend('words of QC', events.length, rest.refuse);
      script.sequences.push({ ...readScene(rest, script), events: [...events] });
    } else if (keyword === 'event' && rest.peek()?.keyword === 'reset') events = [];
    else if (keyword === 'event') {
      events.push({ frame: rest.number('a frame'), id: rest.text('a number'), option: rest.next()?.text ?? '' });
    } else if (keyword === 'scale') readScale(rest, script);
    else if (keyword === 'materialprefix') script.textureFolders = [rest.text('a folder')];
    else if (keyword === 'rotate' || keyword === 'origin') {
      job.warn(file.name, `line ${line}: "${keyword}" places the model for another engine, and was ignored`);
    }
  }
}

function readScene(words: Words, script: QcScript): ScriptedSequence {
  const { path } = readMention(words);
  const sequence = { ...newSequence(stemOf(path), script, words), paths: [path] };
  for (let word = words.next(); word; word = words.next()) {
    if (word.keyword === 'fps') sequence.fps = checkFps(words.number('a frame rate'), words.refuse);
    if (word.keyword === 'name') sequence.name = words.text('a name');
    if (word.keyword === 'loop') sequence.loop = true;
  }
  return sequence;
}
