import type { OpeningPlan } from '../../schema/scenery';
import { profile, type Builder } from '../Builder';
import { hex, shade } from '../colour';
import type { Material } from '../material';
import { BRASS, paint, STEEL } from '../materials/basic';
import { bevel } from '../materials/wear';
import { fractal, fraction } from '../noise';
import { SKIN } from './runs';

const WIDEST_LEAF = 1.3;
const STILE = 0.13;
const KICK_PLATE = 0.22;
const HANDLE_HEIGHT = 1;
const FACE = SKIN + 0.01;
const COATS = [paint('#627a6e', 0.4), paint('#7c7a62', 0.4), paint('#566c70', 0.4)];
const WIRED_GLASS = hex('#1f2a29');

function leafMaterial(coat: Material): Material {
  return (texel) => {
    const { across, up, patch } = texel;
    if (up < KICK_PLATE) return STEEL(texel);
    const [right, top] = [patch.width - STILE, Math.min(patch.height - 0.16, 2.2)];
    const light = [STILE, 1.22, right, top] as const;
    if (across > STILE + 0.04 && across < right - 0.04 && up > 1.26 && up < top - 0.04) {
      const isWire = fraction((across + up) * 11) < 0.2 || fraction((across - up) * 11) < 0.2;
      return shade(WIRED_GLASS, 0.6 + fractal(texel.position, 5, 3) + (isWire ? 0.7 : 0));
    }
    return shade(coat(texel), bevel(across, up, [STILE, 0.36, right, 1.02]) * bevel(across, up, light));
  };
}

/** One face of a door that never opens. A wide opening gets two leaves. */
export function buildShutDoor(builder: Builder, { size: [width, height] }: OpeningPlan): void {
  const material = leafMaterial(builder.pick(COATS));
  const leaves = width > WIDEST_LEAF ? 2 : 1;
  const leafWidth = width / leaves;
  for (let leaf = 0; leaf < leaves; leaf++) {
    const left = -width / 2 + leaf * leafWidth;
    builder.quad([left, 0, FACE], [leafWidth, 0, 0], [0, height, 0], material, { edged: true, density: 1.3 });
    const handle = leaf === 0 ? left + leafWidth - STILE / 2 : left + STILE / 2;
    builder.at({ position: [handle, Math.min(HANDLE_HEIGHT, height / 2), FACE], pitch: 90 }, () =>
      builder.lathe([0, 0, 0], profile([0.04, 0], [0.012, 0.01], [0.012, 0.03], [0.032, 0.045], [0, 0.065]), BRASS, {
        sides: 6,
        solid: false,
      }),
    );
  }
}
