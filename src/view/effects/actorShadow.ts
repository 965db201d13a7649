import type { Walker } from '../../actors/Person';
import type { Performer } from '../../animation/Performer';
import type { BodyPlace } from '../../animation/BodyPlacement';
import type { DepthMap } from '../../depth/DepthMap';
import { smoothstep } from '../../math/scalar';
import { add, mix, raised, subtract, UP, type Vec3 } from '../../math/vector';
import type { Figure } from '../Figure';
import type { Cards } from './Cards';
import { castShadow } from './shadows';

/** Radii are metres. A foot's shadow has gone by the time that it is `lift` off the floor. */
const SHADOW = { body: { radius: 0.7, alpha: 0.6 }, foot: { radius: 0.28, alpha: 0.6, lift: 0.25 } };

/** Darkens the floor under an actor's trunk and under each foot. `place` is where it is drawn in this frame. */
export function groundActor(
  cards: Cards,
  map: DepthMap,
  actor: Walker,
  { performer, place, figure }: { performer: Performer; place: BodyPlace; figure: Figure },
): void {
  const darken = (point: Vec3, radius: number, alpha: number): void =>
    cards.onSurface(raised(point, 0.01), UP, radius, { shape: 'disc', colour: [0, 0, 0], alpha });
  const { character, animator, placement, legs, footing } = performer;
  const lag = subtract(place.position, placement.latest.position);
  const trunk = animator.skeleton.positionOf(character.spine ?? 0);
  // On stairs a wide disc would hang in the air over the treads below.
  const level = smoothstep(0.45, 0.1, Math.abs(placement.slope));
  const under: Vec3 = [place.position[0] + trunk[0], actor.position[1], place.position[2] + trunk[2]];
  darken(under, SHADOW.body.radius, SHADOW.body.alpha * level);
  castShadow(cards, map, under, figure.cube, level * footing);
  for (const { sole, floor } of legs.feet) {
    if (!sole) continue;
    const [x, lift, z] = add(mix(sole[0], sole[1], 0.5), [lag[0], 0, lag[2]]);
    darken([x, floor, z], SHADOW.foot.radius, SHADOW.foot.alpha * smoothstep(SHADOW.foot.lift, 0, lift) * footing);
  }
}
