// The tide is whichever of the game's tides has its flag set, so all that can wait for a flag can wait for a tide.
import type { World } from '../actors/World';
import { clearFlag, setFlag } from './flags';

type Tidal = Pick<World, 'flags'> & { game: Pick<World['game'], 'tides'> };

export const tideFlag = (tide: string): string => `tide-${tide}`;

export const tideOf = ({ flags, game }: Tidal): string | undefined =>
  game.tides.find((tide) => flags.includes(tideFlag(tide)));

export function setTide(world: Tidal, tide: string): void {
  for (const each of world.game.tides) clearFlag(world, tideFlag(each));
  setFlag(world, tideFlag(tide));
}

/** What a valve brings next. */
export const nextTide = (world: Tidal, tides: readonly string[]): string =>
  tides[(tides.findIndex((tide) => tide === tideOf(world)) + 1) % tides.length];
