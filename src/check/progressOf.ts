// Reads from a save how far play has got, by resuming it as the game would.
import type { Level, World } from '../actors/World';
import { randomStream } from '../math/random';
import { TICK } from '../math/time';
import { levelFileOf } from '../project/levels/paths';
import { arrive } from '../systems/ActingSystem';
import { spawnOverdue } from '../systems/AppearanceSystem';
import { payOwed } from '../systems/leavingLevels';
import { fromTrigger, levelOfSource, sourceOf } from '../systems/scriptSources';
import { resumeWorld } from '../world/enterLevel';
import { unpackMemory } from '../world/memory';
import type { Save } from '../world/save';
import type { LevelReader } from './LevelReader';
import type { StoryProgress } from './story/StoryProgress';

/** The save must have been carried over to the game as it now is. */
export async function progressOf({ state, count }: Save, reader: LevelReader): Promise<StoryProgress> {
  const { game } = reader.folder;
  const { level, flags, trunk, player } = state;
  const saved = { ...state, tally: { ...state.tally, saves: count } };
  const progress = {
    start: { level, feet: player.position },
    flags,
    inventory: player.inventory,
    trunk,
    kept: state.guise?.own.inventory,
    saved,
  };
  const current = await levelOf(level, reader);
  // The search will not begin, and will say why.
  if (!current) return { ...progress, memories: new Map(), scripts: [] };

  const world = resumeWorld(game, current, state);
  for (const part of world.parts ?? []) arrive(world, part);
  const memories = new Map([[level, world.here]]);
  for (const visit of world.elsewhere) {
    const place = await levelOf(visit.level, reader);
    if (!place) continue;
    const here = unpackMemory(game, place, randomStream(0), visit.memory);
    // As it will be when the player comes back.
    const there = { ...world, level: visit.level, place, here };
    payOwed(there, visit.memory.owed);
    spawnOverdue(there);
    memories.set(visit.level, here);
  }
  return { ...progress, start: { level, feet: world.player.position }, memories, scripts: scriptsOf(world) };
}

async function levelOf(id: string, reader: LevelReader): Promise<Level | undefined> {
  const { terrain } = await reader.examine(id);
  return terrain && { id, file: levelFileOf(id), plan: terrain.plan, map: terrain.map.fork() };
}

/** A door that is being gone through, and an ending that has come, count as scripts. */
function scriptsOf(world: World): StoryProgress['scripts'] {
  const { level, place, scripts, transit, ending } = world;
  if (ending !== null) return [{ level, done: [], left: [{ do: 'ending', name: ending }] }];
  const written = new Map([
    ...place.plan.objects.map(({ id, actions }) => [sourceOf(world, id), actions] as const),
    ...place.plan.triggers.map(({ id, actions }) => [sourceOf(world, fromTrigger(id)), actions] as const),
  ]);
  const running = scripts.map(({ source, left, wait, wholeWait, hasScene }) => {
    const actions = written.get(source) ?? [];
    const done = actions.slice(0, Math.max(0, actions.length - left.length));
    if (wholeWait) done.splice(-1, 1, { do: 'wait', seconds: wait * TICK });
    if (hasScene) done.splice(-1, 0, { do: 'scene' });
    return { level: levelOfSource(source), done, left };
  });
  return transit
    ? [...running, { level, done: [], left: [{ do: 'teleport', level: transit.level, spawn: transit.spawn }] }]
    : running;
}
