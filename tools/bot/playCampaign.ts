import type { Difficulty } from '../../src/actors/difficulty';
import { countOf } from '../../src/actors/inventory';
import type { Level, World } from '../../src/actors/World';
import { ticksIn } from '../../src/math/time';
import type { GameFolder, LoadedLevel } from '../../src/project/GameFolder';
import { Playthrough } from '../../src/world/Playthrough';
import { retryOf, saveOf } from '../../src/world/save';
import { actsOf, type Ending } from './campaign';
import type { Job } from './jobs';
import type { Skill } from './Fighter';
import { play, type Player } from './play';

const MOST_TRIES = 12;

export interface Attempt {
  difficulty: Difficulty;
  seed: number;
  ending: Ending;
  skill: Skill;
}

/** How the player stood at the end of an act. */
export interface ActResult {
  deaths: number;
  minutes: number;
  health: number;
  /** Health in the inventory, and rounds for each gun. */
  medicine: number;
  rounds: Record<string, number>;
}

/** Baking is most of a run's cost, so each level is loaded once. */
export function levelsOf(folder: GameFolder): (id: string) => Promise<Level> {
  const read = new Map<string, LoadedLevel>();
  return async (id) => {
    const level = read.get(id) ?? (await folder.level(id));
    read.set(id, level);
    return level;
  };
}

/** From New game to an ending. */
export async function playCampaign(
  folder: GameFolder,
  { difficulty, seed, ending, skill }: Attempt,
  load = levelsOf(folder),
): Promise<{ playthrough: Playthrough; acts: ActResult[] }> {
  const { game } = folder;
  const { level, spawn } = game.start;
  let playthrough = new Playthrough(game, await load(level), { level, spawn, seed, difficulty });
  const acts: ActResult[] = [];
  for (const visits of actsOf(ending)) {
    const played = await playVisits({ playthrough, load, skill }, Object.values(visits));
    playthrough = played.playthrough;
    acts.push({ deaths: played.deaths, ...stockOf(playthrough.world) });
  }
  return { playthrough, acts };
}

/** After a death the bot goes on from the start of that visit, as a player would from the last door. */
export async function playVisits(
  player: Player,
  visits: readonly Job[][],
): Promise<{ playthrough: Playthrough; deaths: number }> {
  let { playthrough } = player;
  let deaths = 0;
  for (const jobs of visits) {
    const start = retryOf(saveOf(playthrough.world, { savedAt: 0, count: 0 }));
    for (let tries = 1; !(await play({ ...player, playthrough, luck: tries }, jobs)); tries++) {
      if (tries === MOST_TRIES) throw new Error(`The bot died ${tries} times running in ${start.level}.`);
      deaths++;
      playthrough = new Playthrough(playthrough.world.game, await player.load(start.level), start);
    }
  }
  return { playthrough, deaths };
}

function stockOf({ game, player, tick }: World): Omit<ActResult, 'deaths'> {
  const guns = Object.entries(game.weapons).flatMap(([gun, { ammunition }]) =>
    ammunition === undefined ? [] : [[gun, countOf(player, gun) + countOf(player, ammunition)] as const],
  );
  const medicine = player.inventory.reduce((sum, { item, count }) => sum + count * (game.items[item].heals ?? 0), 0);
  return { minutes: tick / ticksIn(60), health: player.health, medicine, rounds: Object.fromEntries(guns) };
}
