// Lines of speech: who says them, and how.
import type { Script, World } from '../actors/World';
import { ticksIn } from '../math/time';
import type { Game } from '../schema/game';
import type { ActionOf } from '../schema/script';
import type { Speaker } from '../schema/speakers';

export const speakerOf = ({ speakers }: Game, name: string | undefined): Speaker =>
  name !== undefined && Object.hasOwn(speakers, name) ? speakers[name] : {};

export function sayLine(world: World, line: ActionOf<'caption'>, script: Script): void {
  const { text, speaker, radio, seconds, recording } = line;
  const usual = speakerOf(world.game, speaker);
  const who = line.who ?? (radio ? undefined : usual.who);
  const pace = recording === undefined ? usual.pace : 0;
  world.events.push({ type: 'caption', text, speaker, radio, seconds, who, pace, recording });
  script.wait = ticksIn(seconds);
}
