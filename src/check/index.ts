// `lowwater check`, and the editor's list of findings. A faulty file of the game gives findings; a faulty save throws.
import type { SourceFile } from '../formats/importing/ImportJob';
import { GameFolder } from '../project/GameFolder';
import { levelFileOf } from '../project/levels/paths';
import { levelIdsIn } from '../project/listing';
import { game as gameSchema, GAME_FILE } from '../schema/game';
import { levelPlan } from '../schema/level';
import { gameFaults } from '../schema/references';
import { inFile, type Finding } from './Finding';
import { GameChecker, type Report, type Sources } from './GameChecker';
import { readChecked, withSuggestion } from './LevelReader';
import type { Destination } from './story/Story';

export type { Finding, Report, Sources };

/** Every file, and then every way of playing: from the start, or `from` a save. */
export async function checkGame(sources: Sources, from?: SourceFile): Promise<Report> {
  const ids = levelIdsIn(sources.files);
  return checking(sources, ids, undefined, async (checker) => {
    const save = from && checker.readSave(from);
    await checker.checkGameFile();
    for (const id of ids) await checker.checkLevel(id);
    await checker.checkStory(save);
  });
}

/** One level, and the names by which it leads to others. If it `isAGame` by itself, or `from` a save, every way of playing. */
export async function checkLevel(sources: Sources, id: string, isAGame = false, from?: SourceFile): Promise<Report> {
  return checking(sources, [id], isAGame ? { level: id, spawn: 'default' } : undefined, async (checker) => {
    await checker.checkLevel(id);
    if (isAGame || from) await checker.checkStory(from && checker.readSave(from));
  });
}

/** Only the ways of playing on from each save. Levels are loaded and flooded once for them all. */
export async function checkSaves(sources: Sources, saves: readonly SourceFile[]): Promise<Finding[][]> {
  const folder = await GameFolder.open(sources.host);
  const checker = new GameChecker(folder, sources, folder.game.start);
  const findings: Finding[][] = [];
  for (const save of saves) {
    await checker.checkStory(checker.readSave(save));
    findings.push(checker.report.findings.splice(0));
  }
  return findings;
}

async function checking(
  sources: Sources,
  ids: string[],
  start: Destination | undefined,
  check: (checker: GameChecker) => Promise<void>,
): Promise<Report> {
  const { host } = sources;
  const { value: plan, findings } = await readChecked(host, GAME_FILE, gameSchema);
  const game = plan && { ...plan, stock: host.library };
  if (game) findings.push(...inFile(GAME_FILE, gameFaults(game).map(withSuggestion)));
  if (!game || findings.length > 0) {
    // With no tables to hold their names to, levels can be held only to their schema.
    for (const id of ids) findings.push(...(await readChecked(host, levelFileOf(id), levelPlan)).findings);
    return { findings, floors: new Map() };
  }
  const checker = new GameChecker(await GameFolder.open(host), sources, start ?? game.start);
  await checker.checkTexts();
  await check(checker);
  return checker.report;
}
