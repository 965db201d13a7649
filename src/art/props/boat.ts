import { cos, sin } from '../../math/angle';
import { lerp, smoothstep } from '../../math/scalar';
import { mix, raised, type Vec3 } from '../../math/vector';
import type { Builder } from '../Builder';
import { spaced } from '../curves';
import { localPosition, type Mask, type Material, type Texel } from '../material';
import { DARK_WOOD, LIGHT_WOOD, paint, wood } from '../materials/basic';
import { fraction } from '../noise';
import { boarded, masked, shaded, words } from './paintwork';
import { LOOSE, SIDES, withVariants } from './parts';

const STATIONS = 10;
const STRAKES = 6;

/** A clinker-built rowing boat with its bow to +Z. An `upturned` one lies keel up. */
export const boat = withVariants(
  ['upright', 'upturned'],
  (builder, variant, { length = 3.8, colour = '#4c6c78', text = 'BK 14' }) => {
    const [halfBeam, depth] = [length * 0.2, length * 0.16];
    /** `along` runs from the stern to the bow, and `round` from one gunwale (-1) through the keel to the other (1). */
    const hullAt = (along: number, round: number, inset = 0): Vec3 => {
      const breadth = along < 0.4 ? 1 - 1.9 * (0.4 - along) ** 2 : 1 - ((along - 0.4) / 0.6) ** 2.4;
      const sheer = depth * (1 + 0.9 * (along - 0.35) ** 2);
      const keel = 0.06 + inset + depth * 0.35 * along ** 10;
      const angle = (round * Math.PI) / 2;
      const rise = 1 - cos(angle);
      const rake = 0.25 * (1 - rise) * along ** 4;
      return [
        Math.max(0, halfBeam * breadth - inset) * sin(angle),
        lerp(keel, sheer, rise),
        (along - 0.5) * (length - 2 * inset) - rake,
      ];
    };
    const build = (): void => {
      planking(builder, hullAt, colour, text);
      fittings(builder, hullAt);
      if (variant === 'upright')
        for (const side of SIDES) oar(builder, hullAt(0.2, side * 0.3, 0.1), raised(hullAt(0.82, side, 0.04), 0.1));
    };
    builder.at(variant === 'upright' ? { roll: 9 } : { position: [0, depth * 1.16, 0], roll: 180, pitch: 4 }, build);
  },
);

type Hull = (along: number, round: number, inset?: number) => Vec3;

const THICKNESS = 0.03;
const BARE_TIMBER = wood('#6f6450');

function planking(builder: Builder, hullAt: Hull, code: string, registration: string): void {
  const [topsides, sheerStrake, bottom] = [paint(code, 0.55), paint('#b0ac98', 0.5), paint('#5a2e22', 0.55)];
  const strakeOf = ({ up, patch }: Texel): number => Math.abs((up / patch.height) * 2 - 1) * STRAKES;
  const lapped = (material: Material): Material =>
    shaded(material, (texel) => 1.08 - 0.6 * smoothstep(0.72, 1, fraction(strakeOf(texel))));
  const coats: Material = (texel) =>
    (strakeOf(texel) > STRAKES - 1 ? sheerStrake : strakeOf(texel) > 2 ? topsides : bottom)(texel);
  const [, markHeight, markPlace] = hullAt(0.76, 0.8);
  const mark = words(registration, 0, markHeight, 0.6, 0.17);
  const onBow: Mask = (texel) => {
    const [x, y, z] = localPosition(texel);
    return mark(Math.sign(x) * (markPlace - z), y);
  };
  const ribs = shaded(BARE_TIMBER, ({ across }) => (fraction(across / 0.28) < 0.18 ? 1.2 : 0.72));
  builder.surface([STATIONS, 8], (along, up) => hullAt(along, up * 2 - 1), lapped(ribs), { density: 0.8 });
  builder.surface(
    [STATIONS, 8],
    (along, up) => hullAt(along, 1 - up * 2, -0.012),
    masked(lapped(coats), onBow, sheerStrake),
  );
  const transom = spaced(0, 1, 4).map((round) => [hullAt(0, round), hullAt(0, -round)]);
  builder.patch(transom, boarded(topsides, 0.14, 'up'), { twoSided: true });
}

function fittings(builder: Builder, hullAt: Hull): void {
  const stations = spaced(0, 1, STATIONS);
  for (const side of SIDES)
    builder.tube(
      stations.map((along) => hullAt(along, side)),
      THICKNESS + 0.01,
      DARK_WOOD,
      { sides: 4 },
    );
  builder.beam(hullAt(0, -1), hullAt(0, 1), 0.05, 0.05, DARK_WOOD);
  const keel = [
    ...stations.map((along) => raised(hullAt(along, 0), -0.025)),
    hullAt(1, 0.6),
    raised(hullAt(1, 1), 0.12),
  ];
  builder.tube(keel, 0.045, DARK_WOOD, { sides: 4 });
  for (const along of [0.08, 0.4, 0.68]) {
    builder.beam(hullAt(along, -0.8, THICKNESS), hullAt(along, 0.8, THICKNESS), 0.24, 0.035, LIGHT_WOOD);
  }
}

function oar(builder: Builder, blade: Vec3, handle: Vec3): void {
  const throat = mix(blade, handle, 0.28);
  builder.beam(blade, throat, 0.13, 0.02, BARE_TIMBER, LOOSE);
  builder.tube([throat, handle], 0.025, BARE_TIMBER, { sides: 5, ...LOOSE });
}
