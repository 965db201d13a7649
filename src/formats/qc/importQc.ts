import { chooseParts } from '../importing/bodyParts';
import { neutralBlends } from '../importing/clips';
import { quoted, quotedList, refuseAt } from '../importing/faults';
import type { ImportJob, SourceFile } from '../importing/ImportJob';
import { DEFAULT_FPS, LIMITS } from '../importing/limits';
import { extensionOf, folderOf, isAbsolute, joinPath, stemOf } from '../importing/paths';
import type { Adjustment } from '../importing/placement';
import type { RiggedModel } from '../rigged';
import { assemble, type Sequence } from '../smd/assemble';
import { parseSmd, type Smd } from '../smd/parseSmd';
import { lenientText } from '../text';
import { readIqmScript } from './iqmScript';
import { emptyScript, type QcScript, type ScriptedSequence } from './script';
import { readStudioScript } from './studioScript';

const MOST_NAMES_SHOWN = 5;

export async function importQc(job: ImportJob, file: SourceFile): Promise<RiggedModel> {
  const script = await readScript(job, job.open(file));
  const home = folderOf(file.name);
  const under = (folders: string[], paths: string[]): string[] =>
    paths.filter((path) => !isAbsolute(path)).flatMap((path) => folders.map((folder) => joinPath(folder, path)));
  const smdFolders = [...under([home], script.folders), home];
  const findSmd = smdFinder(job, smdFolders);
  // An origin may differ from one sequence to the next. The size and the up axis are the whole model's.
  const { scale, isYUp } = script.adjustment;
  const adjusted = (adjustment: Adjustment): Adjustment => ({ ...adjustment, scale, isYUp });

  const bodies: Smd[] = [];
  for (const { path, refuse } of chooseParts(script.parts)) {
    const body = (await findSmd(path)) ?? refuse(`the SMD file ${quoted(path)} was not found`);
    bodies.push(body.triangles.size > 0 ? body : refuse(`${body.file} is a body, and has no triangles`));
  }
  if (bodies.length === 0) refuseAt(file.name)('it has no $body, $bodygroup or $model that names an SMD file');

  const sequences: Sequence[] = [];
  const missing: string[] = [];
  script.sequences.at(LIMITS.clips)?.refuse(`it has over ${LIMITS.clips} clips, the limit`);
  for (const { paths, ...sequence } of script.sequences.map((each) => withAnimations(each, script))) {
    const blends: Smd[] = [];
    for (const path of paths) {
      const smd = await findSmd(path);
      if (smd) blends.push(smd);
      else missing.push(path);
    }
    if (blends.length === paths.length)
      sequences.push({ ...sequence, blends, adjustment: adjusted(sequence.adjustment) });
  }
  if (missing.length > 0) {
    const names = quotedList(missing, MOST_NAMES_SHOWN);
    job.warn(file.name, `clips were left out, since their SMD files were not found: ${names}`);
  }

  return assemble(job, {
    name: stemOf(file.name),
    bodies,
    adjustment: adjusted(script.restAdjustment ?? script.adjustment),
    sequences,
    textureFolders: [...under([home, smdFolders[0]], script.textureFolders), ...smdFolders, folderOf(bodies[0].file)],
    renderModes: script.renderModes,
  });
}

/** Three languages use the extension. */
async function readScript(job: ImportJob, file: SourceFile): Promise<QcScript> {
  const text = lenientText(file);
  const script = emptyScript();
  if (/\$(body|bodygroup|model|include|sequence)\b/i.test(text)) await readStudioScript(job, file, script);
  else if (/^[ \t]*scene\s/im.test(text)) readIqmScript(job, file, script);
  else if (/\b(void|float|entity) ?\(/.test(text))
    refuseAt(file.name)("it is QuakeC source code, not a model's script");
  return script;
}

/** Keeps the blends that are needed, and follows any that name an `$animation` to its file. */
function withAnimations(sequence: ScriptedSequence, { animations }: QcScript): ScriptedSequence {
  const names = neutralBlends(sequence.paths.length).map((blend) => sequence.paths[blend]);
  const animation = animations.get(names[0].toLowerCase());
  return {
    ...sequence,
    paths: names.map((name) => animations.get(name.toLowerCase())?.paths[0] ?? name),
    fps: animation && sequence.fps === DEFAULT_FPS ? animation.fps : sequence.fps,
    loop: sequence.loop || (animation?.loop ?? false),
    range: sequence.range ?? animation?.range,
  };
}

function smdFinder(job: ImportJob, folders: string[]): (path: string) => Promise<Smd | undefined> {
  const parsed = new Map<string, Smd>();
  return async (path) => {
    const file = await job.find([extensionOf(path) === '.smd' ? path : `${path}.smd`], folders);
    if (file && !parsed.has(file.name)) parsed.set(file.name, parseSmd(job, file));
    return file && parsed.get(file.name);
  };
}
