// Shapes that go round an upright axis. A bearing is in degrees, as a facing is.
import type { Builder, FinishOptions, Profile } from '../../../src/kit/Builder';
import { creased, spaced } from '../../../src/kit/curves';
import { around } from '../../../src/kit/layout';
import type { Material } from '../../../src/kit/material';
import { cos, radians, sin } from '../../../src/math/angle';
import type { Vec3 } from '../../../src/math/vector';

export const QUARTER = 90;

export const polar = (radius: number, bearing: number, y = 0): Vec3 => [
  radius * sin(radians(bearing)),
  y,
  radius * cos(radians(bearing)),
];

export interface SweepOptions extends FinishOptions {
  /** Metres that it climbs on the way. */
  rise?: number;
  steps?: number;
}

/** A quarter of a lathe, from +Z to +X. A profile that climbs faces out, and one that runs inward faces up. */
export function sweep(builder: Builder, section: Profile, material: Material, options: SweepOptions = {}): void {
  const { rise = 0, steps = 8, ...finish } = options;
  const rows = creased(section).map(([radius, y]) =>
    spaced(0, 1, steps).map((share) => polar(radius, share * QUARTER, y + share * rise)),
  );
  builder.patch(rows, material, finish);
}

/** A whole turn in four patches, since a long one would not pack well into an atlas. */
export function ring(builder: Builder, section: Profile, material: Material, options?: SweepOptions): void {
  around(builder, 4, () => sweep(builder, section, material, options));
}
