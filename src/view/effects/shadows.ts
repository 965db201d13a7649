// Baked light casts no shadow of what moves, so these soft stains stand in for one.
import { boxOf, type LevelObject } from '../../actors/LevelObject';
import type { DepthMap } from '../../depth/DepthMap';
import { floorNear } from '../../depth/floors';
import { smoothstep } from '../../math/scalar';
import { addScaled, flatLength, normalise, raised, UP, type Vec3 } from '../../math/vector';
import type { Cards } from './Cards';

const BLACK: Vec3 = [0, 0, 0];
/** A row of discs, in metres. It is darkest where one side of a body is lit this much more than the other. */
const CAST = { discs: 5, apart: 0.32, radius: 0.42, alpha: 0.5, fullContrast: 0.3 };
/** Metres of height within which a floor is the one that the body stands on. */
const SAME_FLOOR = 0.06;
/** The radius is in widths of the object. */
const CONTACT = { radius: 1.1, alpha: 0.9 };
const STANDING = ['crate', 'lever', 'prop', 'trunk', 'valve'];

/** Lays a shadow along the floor, away from the side that a body's ambient cube says is lit. */
export function castShadow(cards: Cards, map: DepthMap, feet: Vec3, cube: Float32Array, strength: number): void {
  const light = (face: number): number => cube[face * 3] + cube[face * 3 + 1] + cube[face * 3 + 2];
  const [awayX, awayZ] = [light(1) - light(0), light(5) - light(4)];
  const contrast = (2 * flatLength(awayX, awayZ)) / (light(0) + light(1) + light(4) + light(5) || 1);
  const alpha = CAST.alpha * strength * smoothstep(0, CAST.fullContrast, contrast);
  const away = normalise([awayX, 0, awayZ]);
  for (let disc = 1; disc <= CAST.discs; disc++) {
    const centre = addScaled(feet, away, disc * CAST.apart);
    if (!floorNear(map, centre, SAME_FLOOR)) return;
    const look = { shape: 'disc', colour: BLACK, alpha: alpha * (1 - disc / (CAST.discs + 2)) } as const;
    cards.onSurface(raised(centre, 0.01), UP, CAST.radius, look);
  }
}

/** Without this, a crate seems to hover. */
export function groundObjects(cards: Cards, objects: readonly LevelObject[]): void {
  for (const object of objects) {
    const isStanding = object.active && object.fallSpeed === 0 && STANDING.includes(object.behaviour);
    const box = isStanding ? boxOf(object) : undefined;
    if (!box) continue;
    const radius = CONTACT.radius * Math.max(box.size[0], box.size[2]);
    cards.onSurface(box.base, UP, radius, { shape: 'disc', colour: BLACK, alpha: CONTACT.alpha });
  }
}
