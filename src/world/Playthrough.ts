import { IDLE, type Command } from '../actors/Command';
import type { Level, World } from '../actors/World';
import type { Game } from '../schema/game';
import { REPLAY_VERSION, RULES_VERSION, type Replay, type Start } from '../schema/replay';
import { needsLevel, tick } from '../systems/tick';
import { createWorld, enterLevel, resumeWorld } from './enterLevel';
import { hashWorld } from './packedState';
import { renamesOf } from './saving/renaming';

type Run = Replay['commands'][number];

/** A world and the record of how it came to be. Its owner fetches the levels, since that takes real time. */
export class Playthrough {
  readonly world: World;
  private readonly runs: Run[] = [];
  private lastCommand = '';

  constructor(
    game: Game,
    level: Level,
    private readonly start: Start,
  ) {
    this.world = start.saved
      ? resumeWorld(game, level, start.saved)
      : createWorld(game, level, start.spawn, start.seed, start.difficulty);
  }

  /** The level that must be entered before the next tick, if any. */
  get awaitedLevel(): string | undefined {
    return needsLevel(this.world) ? this.world.transit?.level : undefined;
  }

  enter(level: Level): void {
    if (this.world.transit) enterLevel(this.world, level, this.world.transit.spawn);
  }

  tick(command: Command): void {
    tick(this.world, command);
    const active = Object.entries(command).filter(([key, value]) => value !== IDLE[key as keyof Command]);
    const text = JSON.stringify(active);
    if (text !== this.lastCommand) this.runs.push({ ticks: 0, ...Object.fromEntries(active) });
    this.runs[this.runs.length - 1].ticks++;
    this.lastCommand = text;
  }

  replay(): Replay {
    const commands = this.runs.map((run) => ({ ...run }));
    const { world, start } = this;
    const versions = { version: REPLAY_VERSION, rules: RULES_VERSION, ...renamesOf(world.game) };
    return { ...versions, start, commands, hash: hashWorld(world) };
  }
}

export function* commandsOf({ commands }: Replay): Generator<Command, void> {
  for (const { ticks, ...given } of commands) {
    const command = { ...IDLE, ...given };
    for (let done = 0; done < ticks; done++) yield command;
  }
}

export async function playReplay(game: Game, replay: Replay, load: (id: string) => Promise<Level>): Promise<World> {
  const playthrough = new Playthrough(game, await load(replay.start.level), replay.start);
  // It may begin from a save made at the far side of a door.
  if (playthrough.awaitedLevel !== undefined) playthrough.enter(await load(playthrough.awaitedLevel));
  for (const command of commandsOf(replay)) {
    playthrough.tick(command);
    if (playthrough.awaitedLevel !== undefined) playthrough.enter(await load(playthrough.awaitedLevel));
  }
  return playthrough.world;
}
