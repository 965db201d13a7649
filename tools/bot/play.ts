import { IDLE, type Command } from '../../src/actors/Command';
import type { Level, World } from '../../src/actors/World';
import { messageOf } from '../../src/formats/InputError';
import { randomStream } from '../../src/math/random';
import { ticksIn } from '../../src/math/time';
import type { Playthrough } from '../../src/world/Playthrough';
import type { Job, Steps } from './jobs';
import { Fighter, SURE, type Skill } from './Fighter';

const LONGEST_JOB = ticksIn(240);

export interface Player {
  playthrough: Playthrough;
  load(level: string): Promise<Level>;
  skill?: Skill;
  /** Another gives other slips from the same start. */
  luck?: number;
  skipsCutscenes?: boolean;
  afterTick?(world: World, command: Partial<Command>): void;
}

/** Runs jobs with nothing but a player's commands. Says whether the player lived. A job that fails is thrown. */
export async function play(player: Player, jobs: readonly Job[]): Promise<boolean> {
  const { playthrough, skill = SURE, luck = 0 } = player;
  const { world } = playthrough;
  const fighter = new Fighter(skill, randomStream(world.random.state + world.tick + luck));
  const give = (command: Partial<Command>): void => {
    playthrough.tick({ ...IDLE, ...command });
    player.afterTick?.(world, command);
  };
  // A choice of topics is the job's to make.
  const inCutscene = (): Partial<Command> | undefined =>
    world.scene?.talk === 'choosing' ? undefined : { skip: player.skipsCutscenes };
  for (const [index, job] of jobs.entries()) {
    const steps: Steps = job(world, fighter);
    const deadline = world.tick + LONGEST_JOB;
    try {
      let outcome = world.events;
      for (let isDone = false; world.ending === null && (!isDone || world.transit);) {
        if (world.player.state === 'dead') return false;
        if (world.tick > deadline) throw new Error('it took too long');
        if (playthrough.awaitedLevel !== undefined) {
          playthrough.enter(await player.load(playthrough.awaitedLevel));
          continue;
        }
        const urgent = world.transit ? {} : world.scene ? inCutscene() : fighter.next(world);
        if (urgent) {
          give(urgent);
          continue;
        }
        const step = steps.next(outcome);
        if (step.done) isDone = true;
        else {
          give(step.value);
          outcome = world.events;
        }
      }
    } catch (error) {
      const where = world.player.position.map((metres) => metres.toFixed(1)).join(', ');
      throw new Error(`Job ${index + 1}, in ${world.level} at ${where}: ${messageOf(error)}`, { cause: error });
    }
  }
  return true;
}
