import { CHEST_HEIGHT } from '../actors/Actor';
import { partAt } from '../actors/anatomy';
import { canBeHit } from '../actors/Enemy';
import type { World } from '../actors/World';
import { BODY_RADIUS } from '../depth/measures';
import { castRay, isInSight } from '../depth/ray';
import { angleBetween, facing, headingTo, radians } from '../math/angle';
import { addScaled, flatDistance, mix, raised } from '../math/vector';
import type { Weapon } from '../schema/combat';
import { markPoint, suitsAim } from './AutoAimSystem';
import { landBlow } from './BlowSystem';
import { strikeScenery } from './BulletSystem';
import { ignite } from './FireSystem';
import { isWithin } from './steering';

/** Metres above and below the player's chest at which a high or a low swing ends. */
const SWING_RISE = 0.9;

/** The one tick of a swing in which it lands. It stops at the first body, or else at the level. */
export function landSwing(world: World, weapon: Weapon, arc: number): void {
  const { player, here, game, place, events } = world;
  const chest = raised(player.position, CHEST_HEIGHT);
  const victim = here.enemies
    .filter((enemy) => canBeHit(enemy) && isWithin(player, enemy.position, weapon.range))
    .filter((enemy) => suitsAim(world, enemy))
    .filter(({ position }) => angleBetween(headingTo(chest, position), player.heading) <= radians(arc) / 2)
    .sort((a, b) => flatDistance(a.position, chest) - flatDistance(b.position, chest))
    .find((enemy) => isInSight(place.map, chest, markPoint(world, enemy)));
  if (victim) {
    const mark = markPoint(world, victim);
    const part = partAt(victim, game.enemies[victim.kind], mark[1] - victim.position[1]);
    const position = addScaled(mark, facing(headingTo(mark, chest)), BODY_RADIUS / 2);
    events.push({ type: 'meleeHit', position, struck: 'body' });
    ignite(world, victim, player.weapon);
    return landBlow(world, victim, { ...weapon, part });
  }
  const end = raised(addScaled(chest, facing(player.heading), weapon.range), player.aimHeight * SWING_RISE);
  const share = castRay(place.map, chest, end);
  if (share === 1) return;
  const position = mix(chest, end, share);
  events.push({ type: 'meleeHit', position, struck: strikeScenery(world, position, weapon.power) });
}
