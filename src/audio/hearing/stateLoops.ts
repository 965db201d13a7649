// The loops that the state of the world asks for.
import { CHEST_HEIGHT } from '../../actors/Actor';
import type { Enemy } from '../../actors/Enemy';
import { hasGear } from '../../actors/inventory';
import type { World } from '../../actors/World';
import { distance, raised } from '../../math/vector';
import { holds } from '../../systems/conditions';
import { LEAN_TICKS } from '../../systems/PushSystem';
import { tideHeight } from '../../systems/WaterSystem';
import type { Listener, Loop } from '../cues';
import { bearingOf, panOf } from './placing';
import { resolved } from './worldCues';

/** Metres at which the static begins; and its speed for the nearest and the next, so that two are told from one. */
const RADIO = { reach: 16, rates: [1, 0.79] };
const MOST_FIRES = 4;
/** Seconds. */
const QUICK_FADE = 0.15;

/** `nearest` are the living, nearest first. */
export function radioLoops(world: World, listener: Listener, nearest: Enemy[]): Loop[] {
  if (!world.radioOn || !hasGear(world, 'radio')) return [];
  return nearest.slice(0, RADIO.rates.length).flatMap(({ position }, rank): Loop[] => {
    const closeness = 1 - distance(position, world.player.position) / RADIO.reach;
    if (closeness <= 0) return [];
    const pan = panOf(bearingOf(listener, position).right);
    const gain = closeness ** 1.7 / (1 + rank);
    return [{ name: 'radio-static', key: String(rank), bus: 'near', gain, pan, rate: RADIO.rates[rank], fade: 0.3 }];
  });
}

export function machineLoops(world: World): Loop[] {
  const { here, player } = world;
  const loops: Loop[] = here.objects
    .filter(({ behaviour, travel, goal }) => behaviour === 'lift' && travel !== goal)
    .map(({ id, position }) => ({ name: 'lift', key: id, position: raised(position, CHEST_HEIGHT), fade: QUICK_FADE }));
  if (player.pushing > LEAN_TICKS) loops.push({ name: 'push', fade: QUICK_FADE });
  if (here.waterHeight !== tideHeight(world)) loops.push({ name: 'tide', fade: 1.5 });
  return loops;
}

export function fireLoops({ bullets, here }: World): Loop[] {
  const flares = bullets.flatMap(({ active, phase, position }, slot) =>
    active && phase !== 'flying' ? [{ id: `/flare ${slot}`, position }] : [],
  );
  return [...here.enemies.filter(({ burning }) => burning > 0), ...flares]
    .slice(0, MOST_FIRES)
    .map(({ id, position }) => ({ name: 'fire', key: id, position, fade: 0.6 }));
}

export const sourceLoops = (world: World): Loop[] =>
  world.place.plan.sound.sources.flatMap(({ name, position, range, volume, every, if: condition }, index) =>
    !every && holds(world, condition)
      ? [{ name: resolved(world, name), key: `source ${index}`, position, range, gain: volume, fade: 0.4 }]
      : [],
  );
