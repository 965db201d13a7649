import { profile, type Builder } from '../../../src/kit/Builder';
import { circle, creased } from '../../../src/kit/curves';
import { around, path, SIDES } from '../../../src/kit/layout';
import { BRASS, IRON, metal, paint, STEEL, wood } from '../../../src/kit/materials/basic';
import { boarded, masked, readBothWays, ribbed, weedGrown } from '../../../src/kit/materials/layers';
import { stone } from '../../../src/kit/materials/masonry';
import { withVariants } from '../../../src/kit/prop';
import { words } from '../../../src/kit/shapes';
import { ball, drum, outline, sharpLathe, slab } from '../../../src/kit/solids';
import { SLAB } from '../../../src/kit/typefaces';
import { cos, radians, sin } from '../../../src/math/angle';
import { add, raised, type Vec3 } from '../../../src/math/vector';

const BED: Vec3 = [6.4, 0.7, 2.2];
const BEAM = { half: 2.3, depth: 0.46, nose: 0.16, thickness: 0.24, pivot: 6.1, tilt: 11 };
const NAME = { x: -1.15, width: 1.2, height: 0.34 };
const CYLINDER = { radius: 0.66, height: 3.1, bands: [0.7, 1.5, 2.3] };
const FLYWHEEL = { hub: [1.9, 2.85, -0.7] as Vec3, radius: 2.1, rim: 0.24, width: 0.24, spokes: 8, crank: 0.6 };
const COLUMN = { radius: 0.21, apart: 0.42 };
/** Above the floor: where the pit's water has left its weed. */
const TIDE_LINE = 1.2;

const RED_OXIDE = metal('#963f2c', 0.35);
const LAGGING = weedGrown(boarded(wood('#7a5434'), 0.14), TIDE_LINE);
const LETTERING = paint('#d6c48a', 0.1);

function cylinder(builder: Builder, base: Vec3, code: string): void {
  const { radius, height, bands } = CYLINDER;
  const round = { sides: 14 };
  builder.lathe(base, profile([radius, 0], [radius, height]), LAGGING, round);
  for (const y of bands) builder.lathe(base, profile([radius + 0.02, y], [radius + 0.02, y + 0.1]), BRASS, round);
  const cover = profile([radius, 0], [radius + 0.12, 0], [radius + 0.12, 0.14], [0.2, 0.24], [0.16, 0.5], [0, 0.5]);
  sharpLathe(builder, raised(base, height), cover, metal(code, 0.4), round);
  const steamPipe = path([0, 2.7, radius], [0, 2.7, 0.95], [0, 0, 0.95]).map((point) => add(base, point));
  builder.tube(steamPipe, 0.11, IRON, { bend: 0.2 });
}

function flywheel(builder: Builder): void {
  const { hub, radius, rim, width, spokes } = FLYWHEEL;
  const [inner, side] = [radius - rim, width / 2];
  const section = profile([inner, -side], [radius, -side], [radius, side], [inner, side], [inner, -side]);
  builder.at({ position: hub, pitch: 90 }, () => {
    builder.lathe([0, 0, 0], creased(section), RED_OXIDE, { sides: 24 });
    around(builder, spokes, () => builder.tube(path([0, 0, 0.2], [0, 0, inner + 0.05]), [0.12, 0.07], RED_OXIDE));
    sharpLathe(
      builder,
      [0, -0.2, 0],
      profile([0, 0], [0.34, 0], [0.34, 0.4], [0.13, 0.4], [0.13, 0.8], [0, 0.8]),
      IRON,
    );
  });
  for (const lean of SIDES)
    builder.beam([hub[0] + lean * 0.9, BED[1], hub[2] + 0.35], add(hub, [0, 0, 0.35]), 0.2, 0.24, IRON);
}

function columns(builder: Builder, code: string): void {
  const { radius, apart } = COLUMN;
  const top = BEAM.pivot - 0.45;
  const shaft = profile([0.36, BED[1]], [0.36, 1], [radius + 0.03, 1.2], [radius - 0.03, top - 0.3], [0.32, top]);
  const iron = metal(code, 0.4);
  for (const side of SIDES) {
    sharpLathe(builder, [0, 0, side * apart], shaft, weedGrown(ribbed(iron, 0.12), TIDE_LINE));
    builder.block([0, top, side * (apart + 0.05)], [0.7, 0.25, 0.6], iron);
    builder.tube(circle([0, BEAM.pivot, side * apart], 0.16, 'z', 8), 0.09, BRASS, { sides: 4 });
  }
  builder.tube(path([0, BEAM.pivot, -apart], [0, BEAM.pivot, apart]), 0.12, STEEL);
}

function governor(builder: Builder, base: Vec3): void {
  const [height, swing] = [2.9, 0.3];
  sharpLathe(builder, base, drum(0.04, height), STEEL, { sides: 5 });
  for (const side of SIDES) {
    const weight = add(base, [side * swing, height - 0.5, 0]);
    builder.tube([raised(base, height), weight], 0.018, STEEL, { sides: 3 });
    builder.lathe(weight, ball(0.12), BRASS, { sides: 6 });
  }
}

/** A beam engine along X, with its cylinder at -X. The variant says where the piston stopped. */
export const beamPump = withVariants(['up', 'down'], (builder, stroke, { colour = '#3f6a50', text = 'EBB' }) => {
  const { half, depth, nose, thickness, pivot } = BEAM;
  const tilt = stroke === 'up' ? -BEAM.tilt : BEAM.tilt;
  const endOfBeam = (side: number): Vec3 => [
    side * half * cos(radians(tilt)),
    pivot + side * half * sin(radians(tilt)),
    0,
  ];

  builder.block([0, 0, 0], BED, weedGrown(stone('#8a8574'), 0.3), { faces: { bottom: null } });
  const [pistonTop, rodTop] = SIDES.map(endOfBeam);
  cylinder(builder, [pistonTop[0], BED[1], 0], colour);
  columns(builder, colour);
  flywheel(builder);
  governor(builder, [-1, BED[1], 0.7]);

  const iron = metal(colour, 0.35);
  const named = masked(iron, readBothWays(words(text, NAME.x, 0, NAME.width, NAME.height, SLAB)), LETTERING);
  builder.at({ position: [0, pivot, 0], roll: tilt }, () => {
    const shape = outline([-depth, -0.3, 0.3], [-nose, -half, half], [nose, -half, half], [depth, -0.3, 0.3]);
    slab(builder, [0, 0, 0], shape, thickness, named, { rim: RED_OXIDE, density: 1.3 });
  });
  const crankPin = add(FLYWHEEL.hub, [FLYWHEEL.crank, Math.sign(tilt) * 0.3, -FLYWHEEL.hub[2]]);
  builder.tube([pistonTop, [pistonTop[0], CYLINDER.height, 0]], 0.07, STEEL);
  builder.beam(rodTop, crankPin, 0.14, 0.18, STEEL);
  builder.beam(add(FLYWHEEL.hub, [0, 0, 0.55]), crankPin, 0.14, 0.3, IRON);
  for (const joint of [pistonTop, rodTop, crankPin]) builder.lathe(joint, ball(0.24), BRASS, { sides: 6 });
});
