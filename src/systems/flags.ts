import { TIDES, type Tide } from '../actors/tides';
import type { World } from '../world/World';

type Flagged = Pick<World, 'flags'>;

export function setFlag({ flags }: Flagged, flag: string | undefined): void {
  if (flag !== undefined && !flags.includes(flag)) flags.push(flag);
}

export function clearFlag({ flags }: Flagged, flag: string): void {
  if (flags.includes(flag)) flags.splice(flags.indexOf(flag), 1);
}

/** The tide is whichever of three flags is set, so all that can wait for a flag can wait for a tide. */
export const tideFlag = (tide: Tide): string => `tide-${tide}`;

export const tideOf = ({ flags }: Flagged): Tide | undefined => TIDES.find((tide) => flags.includes(tideFlag(tide)));

export function setTide(world: Flagged, tide: Tide): void {
  for (const each of TIDES) clearFlag(world, tideFlag(each));
  setFlag(world, tideFlag(tide));
}

/** What a valve brings next. */
export const nextTide = (world: Flagged, tides: readonly Tide[]): Tide =>
  tides[(tides.findIndex((tide) => tide === tideOf(world)) + 1) % tides.length];
