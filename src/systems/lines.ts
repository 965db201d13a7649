// Lines of speech: who says them, and how.
import type { LineEvent } from '../actors/events';
import type { Script, World } from '../actors/World';
import { ticksIn } from '../math/time';
import type { Game } from '../schema/game';
import type { ActionOf } from '../schema/script';
import type { Speaker } from '../schema/speakers';

/** The most that the log adds to a save, in letters. Where lines are keys of the text files, that is about a hundred. */
const LOG_LENGTH = 3000;

/** The game's row for a line's speaker; or with no speaker, for its actor. */
export function speakerOf({ speakers }: Game, { speaker, who }: { speaker?: string; who?: string }): Speaker {
  if (speaker !== undefined) return Object.hasOwn(speakers, speaker) ? speakers[speaker] : {};
  return Object.values(speakers).find((row) => who !== undefined && row.who === who) ?? {};
}

export function lineEventOf(game: Game, line: ActionOf<'caption'>): LineEvent {
  const { text, speaker, radio, seconds, recording } = line;
  const usual = speakerOf(game, line);
  const who = line.who ?? (radio ? undefined : usual.who);
  return {
    type: 'caption',
    text,
    speaker,
    radio,
    seconds,
    who,
    pace: recording === undefined ? usual.pace : 0,
    recording,
  };
}

export function sayLine(world: World, line: ActionOf<'caption'>, script: Script): void {
  world.events.push({ ...lineEventOf(world.game, line), isInCutscene: script.hasScene });
  script.wait = ticksIn(line.seconds);
  noteLine(world, line);
}

/** Thoughts were not said, and are not kept. */
export function noteLine(world: World, line: ActionOf<'caption'>): void {
  if (line.radio || (line.speaker ?? line.who) !== undefined) keepInLog(world, line);
}

/** A line takes the place of the last if their words are the same, as when the player says the topic just chosen. */
export function keepInLog(world: World, { text, speaker }: { text: string; speaker?: string }): void {
  const said = (world.said ??= []);
  if (said.at(-1)?.[0] === text) said.pop();
  said.push([text, speaker ?? null]);
  while (said.length > 1 && JSON.stringify(said).length > LOG_LENGTH) said.shift();
}
