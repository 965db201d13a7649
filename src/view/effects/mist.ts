import { fromShown } from '../../formats/gamma';
import { smoothstep } from '../../math/scalar';
import { addScaled, dot, flatDistance, normalise, raised, subtract, type Vec3 } from '../../math/vector';
import { MEDIUM } from '../shaders/mistAndWater';
import type { Stage } from '../Stage';
import { paneVertex, type Pane } from '../translucent/panes';
import { scatter, wrappedNear } from './scatter';

const BANKS = 18;
/** Metres. The banks repeat over a square of this size, and fade out before its edge. */
const FIELD = 30;
const BANK = { halfWidth: 4.5, height: 3.4, alpha: 0.55, noisePerMetre: 0.35 };
/** Metres a second. */
const WIND = { x: 0.32, z: 0.11 };
const BRIGHTER_THAN_FOG = 1.24;
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** Banks of mist that drift over the ground, each a card that faces the camera. */
export function mistPanes({ viewpoint, atmosphere }: Stage, amount: number, ground: number, seconds: number): Pane[] {
  const { eye, forward, right } = viewpoint;
  const across = normalise([right[0], 0, right[2]]);
  const colour = atmosphere.fogColour.map((value) => fromShown(value * BRIGHTER_THAN_FOG));
  const panes: Pane[] = [];
  for (let bank = 0; bank < BANKS && amount > 0; bank++) {
    const foot: Vec3 = [
      wrappedNear(scatter(3000 + bank * 2) * FIELD + WIND.x * seconds, eye[0], FIELD),
      ground,
      wrappedNear(scatter(3001 + bank * 2) * FIELD + WIND.z * seconds, eye[2], FIELD),
    ];
    const fade =
      smoothstep(1.5, 5, dot(subtract(foot, eye), forward)) * smoothstep(FIELD / 2, FIELD / 3, flatDistance(foot, eye));
    if (fade === 0) continue;
    const vertices = CORNERS.map(([x, y]) => {
      const [sideways, up] = [x * BANK.halfWidth, ((y + 1) / 2) * BANK.height];
      const inNoise = [sideways * BANK.noisePerMetre + bank * 17, up * BANK.noisePerMetre];
      return paneVertex(
        raised(addScaled(foot, across, sideways), up),
        [x, y],
        inNoise,
        [...colour, BANK.alpha * amount * fade],
        MEDIUM.mist,
      );
    });
    panes.push({ vertices, tag: undefined });
  }
  return panes;
}
