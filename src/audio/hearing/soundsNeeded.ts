import { levelPlan } from '../../world/schema/level';
import { namesIn } from '../../world/schema/namesIn';
import { CRIES, hasSound, SOUNDS } from '../../world/schema/soundNames';
import type { World } from '../../world/World';
import { weaponSound } from './combatCues';
import { cryName, isKeeper } from './voices';
import { resolved } from './worldCues';

const ANYWHERE = [
  ...[SOUNDS.steps, SOUNDS.weapons, SOUNDS.ines, SOUNDS.things].flat(),
  ...['battering', 'slam', 'pipes', 'toll', 'radio-static', 'radio-voice', 'push'],
];

/** What a level may play without notice, most pressing first. */
export function soundsNeeded(world: World): Set<string> {
  const { game, place, here } = world;
  const enemies = [...here.enemies, ...here.waiting];
  const kinds = [...new Set(enemies.map(({ kind }) => kind))];
  const weapons = Object.keys(game.weapons).map((weapon) => weaponSound(game, weapon));
  const names = [
    ...kinds.flatMap((kind) => CRIES.map((cry) => cryName(game, kind, cry))),
    ...weapons.flatMap((name) => [name, `${name}-reload`]),
    ...ANYWHERE,
    ...(place.plan.water ? ['splash', 'drip'] : []),
    ...namesIn(levelPlan, place.plan).flatMap(({ kind, name }) => (kind === 'sound' ? [resolved(world, name)] : [])),
    ...(enemies.some((enemy) => isKeeper(game, enemy)) ? ['pursuit'] : []),
  ];
  return new Set(names.filter((name) => hasSound(game.sounds, name)));
}
