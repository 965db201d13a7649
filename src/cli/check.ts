import { join, relative } from 'node:path';
import { checkGame, checkLevel, type Finding } from '../check';
import { LEVELS } from '../project/levels/paths';
import { MODEL_RULES } from '../project/modelRules';
import { readInput, RULES_FOLDER } from './files';
import { openPath, type OpenedPath } from './hosts';
import { counted } from './wording';

/** The text has a finding a line, the faults first, and then their count. Warnings alone pass. */
export async function check(path: string | undefined, savePath?: string): Promise<{ text: string; isSound: boolean }> {
  const opened = await openPath(path);
  const sources = { host: opened.host, files: await opened.list(), models: MODEL_RULES };
  const { level, isLoose } = opened;
  const from = savePath === undefined ? undefined : { name: savePath, bytes: await readInput(savePath) };
  const { findings } = await (level === undefined
    ? checkGame(sources, from)
    : checkLevel(sources, level, isLoose, from));
  const [faults, warnings] = [false, true].map((wanted) =>
    findings.filter(({ isWarning = false }) => isWarning === wanted),
  );
  const lines = [...faults, ...warnings].map((finding) => describe(finding, opened));
  const summary = `${counted(faults.length, 'fault', 'no')}, ${counted(warnings.length, 'warning', 'no')}`;
  return { text: [...lines, summary].join('\n'), isSound: faults.length === 0 };
}

function describe({ file, path, cause, isWarning, steps = [] }: Finding, opened: OpenedPath): string {
  const line = [onDisk(file, opened), path, isWarning && 'warning', cause].filter(Boolean).join(': ');
  return [line, ...steps.map((step, index) => `  ${index + 1}. ${step}`)].join('\n');
}

/** As a terminal or an editor can open it. */
function onDisk(file: string, { home, isLoose }: OpenedPath): string {
  const own = isLoose ? join(home.folder, file.slice(LEVELS.length)) : join(home.folder, file);
  const whole = isLoose && !file.startsWith(LEVELS) ? join(RULES_FOLDER, file) : own;
  const near = relative('.', whole);
  return near.startsWith('..') ? whole : near;
}
