// Fire, and light that hangs in the air.
import { smoothstep } from '../../math/scalar';
import { hex, mix } from '../colour';
import type { Mask, Material } from '../material';
import { fractal, noise } from '../noise';

const CINDER = hex('#401004');
export const [EMBER, FLAME] = ['#ff5a14', '#ffd27a'].map(hex);

/** Hottest at the foot of its patch. */
export const COALS: Material = ({ position, up, patch }) => {
  const heat = fractal(position, 16, 2) + 0.3 - (0.5 * up) / patch.height;
  return mix(mix(CINDER, EMBER, smoothstep(0.15, 0.45, heat)), FLAME, smoothstep(0.5, 0.8, heat));
};

/** The opacity of a card of rays, which start at its foot and fade along it. */
export const lightShaft =
  (strength: number): Mask =>
  ({ across, up, patch }) => {
    const [side, along] = [across / patch.width, up / patch.height];
    const rays = 0.35 + 1.3 * noise(across * 3.5, patch.seed * 30);
    const edges = smoothstep(0, 0.25, Math.min(side, 1 - side));
    return strength * rays * edges * smoothstep(0, 0.06, along) * smoothstep(1, 0.15, along);
  };
