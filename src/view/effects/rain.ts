import type { DepthMap } from '../../depth/DepthMap';
import { surfaceUnder } from '../../depth/floors';
import { smoothstep } from '../../math/scalar';
import { add, addScaled, distance, scale, type Vec3 } from '../../math/vector';
import type { Stage } from '../Stage';
import type { Cards, CardLook } from './Cards';
import { scatter, wrappedNear } from './scatter';

const MOST_DROPS = 520;
/** Metres: the box of rain that goes with the camera. */
const BOX = { width: 10, height: 6 };
/** Metres a second. */
const FALL: Vec3 = [1.1, -7.5, 0.4];
const DROP = { seconds: 0.022, halfWidth: 0.006, alpha: 0.3 };
/** A drop is drawn as a splash for this far below where it landed. */
const SPLASH = { depth: 0.7, radius: 0.06 };
const ABOVE_ALL = 1000;

/** The depth map's top layer is what rain lands on, so none falls under a roof. */
export function drawRain(stage: Stage, cards: Cards, map: DepthMap, amount: number, seconds: number): void {
  const { eye, forward, right } = stage.viewpoint;
  const centre = addScaled(eye, forward, BOX.width * 0.4);
  const look: CardLook = {
    shape: 'streak',
    colour: add(scale(stage.atmosphere.fogColour, 0.9), [0.25, 0.26, 0.28]),
    alpha: 0,
  };
  const [across, along] = [scale(right, DROP.halfWidth), scale(FALL, DROP.seconds)];
  for (let drop = 0; drop < MOST_DROPS * amount; drop++) {
    const fallen = seconds * (0.85 + 0.3 * scatter(drop * 4));
    const point: Vec3 = [
      wrappedNear(scatter(drop * 4 + 1) * BOX.width + FALL[0] * fallen, centre[0], BOX.width),
      wrappedNear(scatter(drop * 4 + 2) * BOX.height + FALL[1] * fallen, eye[1] + 0.3, BOX.height),
      wrappedNear(scatter(drop * 4 + 3) * BOX.width + FALL[2] * fallen, centre[2], BOX.width),
    ];
    const ground = surfaceUnder(map, point, ABOVE_ALL);
    const sunk = (ground - point[1]) / SPLASH.depth;
    look.alpha = DROP.alpha * smoothstep(0.4, 1.6, distance(point, eye));
    if (sunk < 0) cards.add(point, across, along, look);
    else if (sunk < 1) {
      const splash: CardLook = { ...look, shape: 'disc', alpha: look.alpha * (1 - sunk) };
      cards.onSurface([point[0], ground, point[2]], [0, 1, 0], SPLASH.radius * (0.4 + sunk), splash);
    }
  }
}
