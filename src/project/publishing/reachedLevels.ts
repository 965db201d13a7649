import * as z from 'zod/mini';
import { InputError } from '../../formats/InputError';
import { game as gameSchema, GAME_FILE, namesInGameLogic } from '../../schema/game';
import { levelPlan } from '../../schema/level';
import { namesIn, type Mention } from '../../schema/namesIn';
import type { GameFolder, LoadedLevel } from '../GameFolder';
import { levelFileOf } from '../levels/paths';

/** The levels that game.json names, and all that they lead to. After the last, it throws if a way in has no spawn. */
export async function* reachedLevels(folder: GameFolder): AsyncGenerator<LoadedLevel> {
  const wanted = new Set<string>();
  const arrivals: (Mention & { file: string })[] = [];
  const follow = (file: string, mentions: Mention[]): void => {
    for (const mention of mentions) {
      if (mention.kind === 'level') wanted.add(mention.name);
      if (mention.kind === 'spawn') arrivals.push({ ...mention, file });
    }
  };
  const spawns = new Map<string, string[]>();

  const { start, extraLevels } = folder.game;
  follow(GAME_FILE, [...namesIn(gameSchema, { start, extraLevels }), ...namesInGameLogic(folder.game)]);
  for (const id of wanted) {
    const level = await folder.level(id);
    spawns.set(id, Object.keys(level.plan.spawns));
    follow(level.file, namesIn(levelPlan, level.plan));
    yield level;
  }

  for (const { file, path, name, owner } of arrivals) {
    const id = String(owner.level);
    const known = spawns.get(id) ?? [];
    if (known.includes(name)) continue;
    const cause = `${levelFileOf(id)} has no spawn "${name}"; it has ${known.join(', ')}`;
    throw new InputError(file, `${z.core.toDotPath(path)}: ${cause}`);
  }
}
