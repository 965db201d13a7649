// Distance and walls are judged from the player's head, and direction from the camera, so that a far camera is no
// deafer and what is on the left of the picture is in the left ear.
import { CHEST_HEIGHT, EYE_HEIGHT } from '../../actors/Actor';
import type { World } from '../../actors/World';
import type { DepthMap } from '../../depth/DepthMap';
import { isInSight } from '../../depth/ray';
import { clamp, lerp, smoothstep } from '../../math/scalar';
import { addScaled, cross, distance, dot, normalise, raised, subtract, type Vec3 } from '../../math/vector';
import type { Cue, Listener, Placing, HeardSide } from '../cues';

/** Metres. */
const USUAL_RANGE = 25;
/** The share of its range within which a sound is at full strength, and the share beyond which it fades out. */
const FULL_WITHIN = 0.1;
const FADES_FROM = 0.6;
/** Never wholly in one ear, which is harsh in headphones. */
const WIDEST_PAN = 0.85;
/** A wall takes this much of a sound's strength, and what is behind the camera is this much muffled. */
const WALL_LOSS = 0.5;
const BEHIND_MUFFLE = 0.25;
/** Metres. A ray stops short of a source, which may be set in a door or a wall, and is never followed far. */
const RAY = { shortfall: 0.7, longest: 30, aside: [-0.8, 0.8] };
/** The room's echo fades less with distance than the sound itself. */
const WET = { near: 0.7, far: 2.2 };
/** The sine of the angle off the camera's axis at which a sound is to one side. */
const TO_ONE_SIDE = 0.35;

export const UNPLACED: Placing = { gain: 1, pan: 0, muffle: 0, wet: WET.near };

/** The share of three rays that are stopped, so that a pillar is not a wall and a doorway opens gradually. */
function hiddenShare(map: DepthMap, ear: Vec3, source: Vec3): number {
  const toward = normalise(subtract(source, ear));
  const reach = Math.min(distance(source, ear) - RAY.shortfall, RAY.longest);
  if (reach <= 0 || isInSight(map, ear, addScaled(ear, toward, reach))) return 0;
  const across = normalise(cross(toward, [0, 1, 0]));
  const ends = RAY.aside.map((aside) => addScaled(addScaled(ear, toward, reach), across, aside));
  return (1 + ends.filter((end) => !isInSight(map, ear, end)).length) / (1 + ends.length);
}

/** From -1 to 1: how far to the camera's right a point is, and how far ahead. */
export function bearingOf({ eye, forward }: Listener, point: Vec3): { right: number; ahead: number; side: HeardSide } {
  const flat = normalise([forward[0], 0, forward[2]]);
  const toward = normalise(subtract([point[0], eye[1], point[2]], eye));
  const [right, ahead] = [dot(toward, cross(flat, [0, 1, 0])), dot(toward, flat)];
  const side = Math.abs(right) > TO_ONE_SIDE ? (right > 0 ? 'right' : 'left') : ahead < 0 ? 'behind' : 'ahead';
  return { right, ahead, side };
}

export const panOf = (right: number): number => WIDEST_PAN * clamp(1.3 * right, -1, 1);

export function placingOf({ player, place }: World, listener: Listener, cue: Cue & { pan?: number }): Placing {
  const { position, range = USUAL_RANGE, gain = 1, pan = 0 } = cue;
  if (!position) return { ...UNPLACED, gain, pan };
  const ear = raised(player.position, EYE_HEIGHT);
  const away = distance(ear, position);
  if (away >= range) return { ...UNPLACED, gain: 0 };
  const { right, ahead, side } = bearingOf(listener, position);
  // A step on the player's own floor is heard over the furniture.
  const isLow = position[1] < ear[1] && position[1] > player.position[1] - 1;
  const hidden = hiddenShare(
    place.map,
    ear,
    isLow ? [position[0], player.position[1] + CHEST_HEIGHT, position[2]] : position,
  );
  const spreading = Math.min(1, (range * FULL_WITHIN) / away) * smoothstep(range, range * FADES_FROM, away);
  return {
    gain: gain * spreading * (1 - WALL_LOSS * hidden),
    pan: panOf(right),
    muffle: Math.max(hidden, BEHIND_MUFFLE * -ahead, 0),
    wet: lerp(WET.near, WET.far, Math.max(hidden / 2, Math.min(1, away / USUAL_RANGE))),
    side,
  };
}
