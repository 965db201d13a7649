import { game as gameSchema } from '../../schema/game';
import { levelPlan } from '../../schema/level';
import { namesIn, type Mention } from '../../schema/namesIn';
import type { Rename } from '../../schema/renames';
import type { Path } from '../document/json';
import { phrase } from '../text';
import type { Edit } from './Edit';
import type { Project } from './Project';
import { thingsOf, type Thing } from './things';

/** What a save knows by name. Its new name goes in the game's table, or a pickup that was taken would be back. */
const REMEMBERED: Partial<Record<Thing['kind'], Rename['kind']>> = {
  object: 'id',
  enemy: 'id',
  trigger: 'trigger',
  spawn: 'spawn',
};

/** Gives a spawn another name, or anything else another id, and changes all that refers to it. Gives its new place. */
export function renameThing(
  edit: Edit,
  { project, levelId }: { project: Project; levelId: string },
  thing: Thing,
  to: string,
): Path {
  const level = project.level(levelId);
  const isSpawn = thing.kind === 'spawn';
  const rivals = (level.plan ? thingsOf(level.plan) : []).filter(({ kind, value }) =>
    isSpawn ? kind === 'spawn' : kind !== 'room' && value.id,
  );
  if (rivals.some(({ name }) => name === to)) throw new Error(phrase('refusal.nameTaken', { name: to }));
  const refersToIt = ({ kind, name, owner }: Mention): boolean =>
    name === thing.name && (isSpawn ? kind === 'spawn' && owner.level === levelId : kind === 'id');
  const levels = (isSpawn ? project.levelIds.map((id) => project.level(id)) : [level]).map((each) => ({
    ...each,
    schema: levelPlan,
  }));
  for (const { file, plan, schema } of [...levels, { ...project.game, schema: gameSchema }]) {
    for (const { path } of namesIn(schema, plan).filter(refersToIt)) edit.json(file).set(path, to);
  }
  const kind = REMEMBERED[thing.kind];
  if (kind) edit.json(project.game.file).add(['renames'], { kind, from: thing.name, to, level: levelId });
  if (isSpawn) edit.json(level.file).rename(thing.path, to);
  else edit.json(level.file).set([...thing.path, 'id'], to);
  return isSpawn ? ['spawns', to] : thing.path;
}
