// The QC of Half-Life's compiler, with a few of Source's commands. Any other command is ignored.
import { quoted } from '../importing/faults';
import type { ImportJob, SourceFile } from '../importing/ImportJob';
import { baseOf, extensionOf, folderOf, stemOf } from '../importing/paths';
import type { RenderMode } from '../importing/textures';
import { lenientText } from '../text';
import { readMention, readScale, type FileMention, type QcScript } from './script';
import { readOrigin, readSequence } from './sequence';
import { readWords, type Word, type Words } from './Words';

const QC_EXTENSIONS = ['.qc', '.qci'];
const INCLUDE = /\$include\s*(?:["“]([^"”\r\n]*)|(\S+))/g;
const MOST_INCLUDES = 256;
const MOST_FOLDERS = 16;
const RENDER_MODES: (keyof RenderMode)[] = ['chrome', 'fullbright', 'additive', 'masked'];

type Command = (words: Words, script: QcScript) => void;

const COMMANDS: Record<string, Command | undefined> = {
  $body: readBody,
  $model: readBody,
  $bodygroup(words, { parts }) {
    words.text('a name');
    const choices: (FileMention | undefined)[] = [];
    for (let word = words.next(); word; word = words.next()) {
      if (word.keyword === 'studio') choices.push(readMention(words));
      if (word.keyword === 'blank') choices.push(undefined);
      const stray = word.keyword === '}' ? words.next() : undefined;
      if (stray) words.refuse(notACommand(stray));
    }
    parts.push(choices);
  },
  $sequence(words, script) {
    script.restAdjustment ??= script.adjustment;
    script.sequences.push(readSequence(words, script));
  },
  $animation(words, script) {
    const animation = readSequence(words, script);
    script.animations.set(animation.name.toLowerCase(), animation);
  },
  $cd: (words, { folders }) => readFolders(words, folders),
  $cdtexture: (words, { textureFolders }) => readFolders(words, textureFolders),
  $cdmaterials: (words, { textureFolders }) => readFolders(words, textureFolders),
  $scale: readScale,
  $origin(words, script) {
    const origin = readOrigin(words);
    script.adjustment = { ...script.adjustment, origin, turn: words.hasMoreOnLine() ? words.number('an angle') : 0 };
  },
  $upaxis(words, script) {
    const axis = words.text('an axis').toLowerCase();
    if (axis !== 'y' && axis !== 'z') words.refuse(`the up axis must be Y or Z, not ${quoted(axis)}`);
    script.adjustment = { ...script.adjustment, isYUp: axis === 'y' };
  },
  $texrendermode(words, { renderModes }) {
    const [texture, mode] = [stemOf(words.text('a texture')).toLowerCase(), words.text('a mode').toLowerCase()];
    const known = RENDER_MODES.find((each) => mode.startsWith(each));
    if (known) renderModes.set(texture, { ...renderModes.get(texture), [known]: true });
  },
};

function readBody(words: Words, { parts }: QcScript): void {
  words.text('a name');
  parts.push([readMention(words)]);
}

function readFolders(words: Words, folders: string[]): void {
  do folders.push(words.text('a folder'));
  while (words.hasMoreOnLine() && folders.length <= MOST_FOLDERS);
  if (folders.length > MOST_FOLDERS) words.refuse(`it names over ${MOST_FOLDERS} folders, the limit`);
}

const notACommand = ({ text }: Word): string => `${quoted(text)} is not a command: those start with "$"`;

const isCommand = ({ keyword }: Word): boolean => keyword.startsWith('$');

const withEndings = (path: string): string[] =>
  QC_EXTENSIONS.includes(extensionOf(path)) ? [path] : QC_EXTENSIONS.map((ending) => path + ending);

/** The names, in lower case and with no folder, that a file's `$include` lines may stand for. */
export function includedNames(file: SourceFile): string[] {
  const lines = lenientText(file).toLowerCase().matchAll(INCLUDE);
  return [...lines].flatMap(([, inQuotes, bare]) => withEndings(baseOf(inQuotes ?? bare)));
}

export async function readStudioScript(job: ImportJob, main: SourceFile, script: QcScript): Promise<void> {
  const included = new Set<string>();

  async function read(file: SourceFile): Promise<void> {
    included.add(file.name);
    const words = readWords(file.name, lenientText(file), job.budget);
    for (let head = words.next(); head; head = words.next()) {
      if (!isCommand(head)) words.refuse(notACommand(head));
      const rest = words.argumentsUpTo(isCommand);
      if (head.keyword === '$include') await include(rest);
      else COMMANDS[head.keyword]?.(rest, script);
    }
  }

  /** Each file is read once, so a loop of includes ends. */
  async function include(words: Words): Promise<void> {
    const path = words.text('a file');
    const file = await job.find(withEndings(path), [folderOf(words.file), folderOf(main.name)]);
    if (included.size > MOST_INCLUDES) words.refuse(`it includes over ${MOST_INCLUDES} files, the limit`);
    if (!file) job.warn(words.file, `the included file ${quoted(path)} was not found`);
    else if (included.has(file.name)) job.warn(words.file, `${quoted(path)} is included again, and was read only once`);
    else await read(file);
  }

  await read(main);
}
