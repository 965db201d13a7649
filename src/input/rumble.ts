import type { WorldEvent } from '../actors/events';
import { PLAYER_ID } from '../actors/Player';
import { clamp, lerp } from '../math/scalar';
import type { Game } from '../schema/game';

/** A pad has a heavy motor and a light one. Each runs from 0 to 1. */
export interface Rumble {
  strong: number;
  weak: number;
  milliseconds: number;
}

const TICK: Rumble = { strong: 0, weak: 0.3, milliseconds: 40 };
const KNOCK: Rumble = { strong: 0.25, weak: 0.5, milliseconds: 80 };
const THUD: Rumble = { strong: 0.7, weak: 0.3, milliseconds: 140 };
const WRENCH: Rumble = { strong: 0.9, weak: 0.7, milliseconds: 320 };
const SWELL: Rumble = { strong: 0.35, weak: 0.1, milliseconds: 1200 };
const LAST_BREATH: Rumble = { strong: 1, weak: 0.4, milliseconds: 900 };

const BY_EVENT: Partial<Record<WorldEvent['type'], Rumble>> = {
  dryFire: TICK,
  reloaded: TICK,
  struggled: KNOCK,
  doorLocked: KNOCK,
  leverPulled: KNOCK,
  valveTurned: KNOCK,
  meleeHit: THUD,
  stamp: THUD,
  brokeFree: THUD,
  crateBroken: THUD,
  pursuerAtDoor: THUD,
  pursuerEntered: WRENCH,
  grabbed: WRENCH,
  bitten: WRENCH,
  tideTurned: SWELL,
  liftStarted: SWELL,
  playerDied: LAST_BREATH,
};

/** The power of a weapon, and the damage of a wound, that shake the pad as hard as they can. */
const HEAVIEST = { power: 50, damage: 30 };

export type Weapons = Record<string, Pick<Game['weapons'][string], 'power'> | undefined>;

/** A pad plays one effect at a time, so this is the strongest that a tick's events ask for. */
export function rumbleOf(events: readonly WorldEvent[], weapons: Weapons): Rumble | undefined {
  return events
    .flatMap((event) => rumbleOfEvent(event, weapons) ?? [])
    .sort((a, b) => forceOf(b) - forceOf(a))
    .at(0);
}

export const forceOf = ({ strong, weak, milliseconds }: Rumble): number => (2 * strong + weak) * milliseconds;

function rumbleOfEvent(event: WorldEvent, weapons: Weapons): Rumble | undefined {
  if (event.type === 'playerHurt') return between(THUD, WRENCH, event.damage / HEAVIEST.damage);
  if (event.type === 'shake') return between(TICK, LAST_BREATH, event.strength);
  if (event.type !== 'shot') return BY_EVENT[event.type];
  // By power and not by name, so that a maker's own weapons kick too.
  const power = weapons[event.weapon ?? '']?.power ?? 0;
  return event.owner === PLAYER_ID ? between(KNOCK, WRENCH, power / HEAVIEST.power) : undefined;
}

function between(light: Rumble, heavy: Rumble, share: number): Rumble {
  const mixed = (key: keyof Rumble): number => lerp(light[key], heavy[key], clamp(share, 0, 1));
  return { strong: mixed('strong'), weak: mixed('weak'), milliseconds: Math.round(mixed('milliseconds')) };
}
