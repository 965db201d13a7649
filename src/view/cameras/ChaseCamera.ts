import { CHEST_HEIGHT } from '../../actors/Actor';
import type { Player } from '../../actors/Player';
import type { DepthMap } from '../../depth/DepthMap';
import { castRay } from '../../depth/ray';
import { radians, turned, wrapAngle } from '../../math/angle';
import { clamp, lerp, smoothstep } from '../../math/scalar';
import { add, distance, length, mix, raised, subtract, type Vec3 } from '../../math/vector';
import type { Shot } from './Shot';

/**
 * In the player's own axes, from the boom's root. It keeps a little to the right, or they would hide what they face.
 * With a wall close behind, it goes over that shoulder.
 */
const FAR: Vec3 = [-0.8, 0.35, -3.5];
/** While the player aims it swings out wider, to show the gun and even an enemy at arm's length. */
const AIMING: Vec3 = [-1.5, 0.45, -2.7];
const SHOULDER: Vec3 = [-0.58, 0.58, -0.9];
const ROOT_HEIGHT = 1.45;
/** Where it looks when it is over the shoulder: past the player, at what they face. */
const AHEAD: Vec3 = [-0.2, -0.15, 2.2];
/** Metres of room behind the player at which the camera starts to rise, and at which it has risen. */
const CRAMPED = { from: 2.2, to: 0.9 };
/** The share of each gap that is closed in a tick. */
const EASE = 0.1;
/** Metres by which the root's height may trail the player's. */
const MOST_LAG = { below: 0.5, above: 0.08 };
const FOV = { far: radians(50), shoulder: radians(64) };
/** Metres kept between the lens and any wall. It is wider than the near plane on the widest screen. */
const CLEARANCE = 0.16;
/** Metres. Any more, and litter on the floor would fade. */
const MOST_CLEARING = 2.2;
const FEELERS: Vec3[] = [
  [0, 0, 0],
  [CLEARANCE, 0, 0],
  [-CLEARANCE, 0, 0],
  [0, CLEARANCE, 0],
  [0, -CLEARANCE, 0],
];

/** The boom passes through railings, but the lens does not rest among them: it comes in by this share at a time. */
const OPENWORK_STEP = 0.01;
/** The axes and the diagonals of a cube round the lens. A chain or a spike can slip between the axes alone. */
const LENS_PROBES: Vec3[] = [
  [0.1, 0, 0],
  [0, 0.1, 0],
  [0, 0, 0.1],
  [0.08, 0.08, 0.08],
  [0.08, 0.08, -0.08],
  [-0.08, 0.08, 0.08],
  [-0.08, 0.08, -0.08],
];

const isInOpenwork = (map: DepthMap, lens: Vec3): boolean =>
  LENS_PROBES.some((probe) => castRay(map, subtract(lens, probe), add(lens, probe), true) < 1);

export class ChaseCamera {
  private heading = 0;
  private height = 0;
  private isFighting = false;
  private aiming = 0;
  private cramped = 0;
  private reach = 1;

  /** `cut` skips the easing. */
  follow(map: DepthMap, { position, heading, state }: Player, cut: boolean): Shot {
    const ease = cut ? 1 : EASE;
    this.heading += wrapAngle(heading - this.heading) * ease;
    // The root stays inside the player's body however far the eased height lags, so the boom never starts in a wall.
    const lag = (this.height - position[1]) * (1 - ease);
    this.height = position[1] + clamp(lag, -MOST_LAG.below, MOST_LAG.above);
    const root: Vec3 = [position[0], this.height + ROOT_HEIGHT, position[2]];

    // A blow or a reload in mid-fight does not swing it back.
    if (state === 'aiming' || state === 'free') this.isFighting = state === 'aiming';
    this.aiming = lerp(this.aiming, Number(this.isFighting), ease);
    const wanted = mix(FAR, AIMING, this.aiming);
    const room = this.clearShare(map, root, wanted) * length(wanted);
    this.cramped = lerp(this.cramped, smoothstep(CRAMPED.from, CRAMPED.to, room), ease);
    const boom = mix(wanted, SHOULDER, this.cramped);
    // Drawn in at once, and let out slowly.
    const end = add(root, turned(boom, this.heading));
    let clear = this.clearShare(map, root, boom);
    while (clear > OPENWORK_STEP && isInOpenwork(map, mix(root, end, clear))) clear -= OPENWORK_STEP;
    this.reach = Math.min(clear, lerp(this.reach, clear, ease));
    const chest = raised(root, CHEST_HEIGHT - ROOT_HEIGHT);
    return {
      eye: mix(root, end, this.reach),
      target: mix(
        chest,
        add(root, turned(AHEAD, this.heading)),
        Math.max(this.cramped, 1 - this.reach, this.aiming / 2),
      ),
      fov: lerp(FOV.far, FOV.shoulder, this.cramped),
      roll: 0,
      clearing: Math.min(MOST_CLEARING, length(boom) * this.reach),
    };
  }

  private clearShare(map: DepthMap, root: Vec3, boom: Vec3): number {
    const end = add(root, turned(boom, this.heading));
    const shares = FEELERS.map((feeler) => {
      const offset = turned(feeler, this.heading);
      const margin = 1 + CLEARANCE / distance(root, end);
      const share = castRay(map, add(root, offset), add(mix(root, end, margin), offset));
      return share * margin - (margin - 1);
    });
    return Math.max(0, Math.min(...shares));
  }
}
