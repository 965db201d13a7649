import { boxOf, type ObjectOf } from '../actors/LevelObject';
import type { World } from '../actors/World';
import type { DepthMap } from '../depth/DepthMap';
import { spansAt } from '../depth/floors';
import { BODY_RADIUS, TEXEL, texelOf } from '../depth/measures';
import { angleBetween, facing, QUARTER_TURN, radians, turned, wrapAngle } from '../math/angle';
import { flatDistanceToBox, type Box } from '../math/Box';
import { TICK, ticksIn } from '../math/time';
import { add, addScaled, subtract, type Vec3 } from '../math/vector';
import { CONTACT, isInTheWay, livingActors, loosen, placeSolid } from './SolidSystem';

/** The player leans for a moment first, so that brushing past moves nothing. */
export const LEAN_TICKS = ticksIn(0.3);
/** Metres a second. */
const PUSH_SPEED = 0.7;
const SQUARE_ON = radians(35);
/** Metres ahead of a crate that must be clear: just beyond the texels that it fills itself. */
const LOOK_AHEAD = 1.5 * TEXEL;

export function pushCrates(world: World): void {
  const { player } = world;
  const isWalking = player.strideX * facing(player.heading)[0] + player.strideZ * facing(player.heading)[2] > 0;
  for (const crate of isWalking ? world.here.objects : []) {
    const box = crate.behaviour === 'crate' && crate.pushable && crate.solid ? boxOf(crate) : undefined;
    const face = box && faceLeanedOn(world, box);
    if (crate.behaviour !== 'crate' || !face) continue;
    if (++player.pushing > LEAN_TICKS) slide(world, crate, face);
    return;
  }
  player.pushing = 0;
}

/** The same box, turned so that its front is the way that the player pushes. */
function faceLeanedOn({ player }: World, box: Box): Box | undefined {
  const { position, heading } = player;
  if (Math.abs(position[1] - box.base[1]) > CONTACT || flatDistanceToBox(box, position) > BODY_RADIUS + CONTACT)
    return undefined;
  const quarters = Math.round(wrapAngle(heading - box.heading) / QUARTER_TURN);
  const [width, height, depth] = box.size;
  const size: Vec3 = quarters % 2 === 0 ? box.size : [depth, height, width];
  const pushed = { base: box.base, heading: box.heading + quarters * QUARTER_TURN, size };
  const [across, , ahead] = turned(subtract(position, box.base), -pushed.heading);
  const isBehind = ahead < 0 && Math.abs(across) < size[0] / 2;
  return isBehind && angleBetween(heading, pushed.heading) < SQUARE_ON ? pushed : undefined;
}

function slide(world: World, crate: ObjectOf<'crate'>, box: Box): void {
  const ahead = (metres: number): Vec3 => addScaled(box.base, facing(box.heading), metres);
  const isBlockedByBody = livingActors(world).some((actor) => isInTheWay(actor, { ...box, base: ahead(LOOK_AHEAD) }));
  if (isBlockedByBody || !isClearAhead(world.place.map, box)) return;
  loosen(world, crate);
  crate.position = ahead(PUSH_SPEED * TICK);
  placeSolid(world, crate);
}

/** Level floor with nothing on it, all along the front. A crate stops at a ledge, where it could be lost. */
function isClearAhead(map: DepthMap, { base, heading, size }: Box): boolean {
  const halfWidth = size[0] / 2 - LOOK_AHEAD;
  for (let across = -halfWidth; across <= halfWidth; across += TEXEL / 2) {
    const [x, , z] = add(base, turned([across, 0, size[2] / 2 + LOOK_AHEAD], heading));
    const touching = spansAt(map, texelOf(x), texelOf(z)).filter(
      ({ bottom, top }) => top > base[1] - CONTACT && bottom < base[1] + size[1],
    );
    if (touching.length === 0 || touching.some(({ top }) => top > base[1] + CONTACT)) return false;
  }
  return true;
}
