// Door leaves, hinged at -X. They fill the screen while a level loads, so they are finer than the scenery.
import { profile, type Builder } from '../../src/kit/Builder';
import { range } from '../../src/kit/curves';
import { bays, path, SIDES } from '../../src/kit/layout';
import type { Material } from '../../src/kit/material';
import { BRASS, IRON, metal, RUSTY_IRON, STEEL, wood } from '../../src/kit/materials/basic';
import { damp, decorated, shaded } from '../../src/kit/materials/layers';
import { SHADOW } from '../../src/kit/materials/stock';
import { bell, fraction } from '../../src/kit/noise';
import { rectangle, spot } from '../../src/kit/shapes';
import { drum, panel, sharpLathe, squareLathe } from '../../src/kit/solids';
import type { ItemRecipe } from '../../src/kit/thing';
import { add, flatLength, type Vec3 } from '../../src/math/vector';

const LEAF = { width: 1, height: 2.1, thickness: 0.06 };
const FACE = LEAF.thickness / 2;
const HANDLE_HEIGHT = 1;

/** Builds toward +Z for each face. `latch` is the sign of X on the side that opens. */
function onBothFaces(builder: Builder, build: (latch: number) => void): void {
  for (const latch of SIDES) builder.at({ facing: 90 - 90 * latch }, () => build(latch));
}

function leafEdges(builder: Builder, material: Material, hinge: Material): void {
  builder.block([0, 0, 0], [LEAF.width, LEAF.height, LEAF.thickness], material, {
    faces: { front: null, back: null },
    density: 0.6,
  });
  for (const y of [0.25, 1.75])
    sharpLathe(builder, [0.012 - LEAF.width / 2, y, FACE], drum(0.012, 0.12), hinge, { sides: 5 });
}

/** Rot at the foot, and the grease of hands round the handle. */
const handled = (base: Material): Material =>
  shaded(base, ({ position: [x, y] }) => 1 - 0.45 * bell(flatLength(x - 0.42, (y - HANDLE_HEIGHT - 0.08) * 0.6), 0.15));

const OAK = handled(damp(wood('#6b4c34'), 0.55));
const TARNISHED_BRASS = metal('#8c7440', 0.1);
const STILE = 0.13;
const PANEL_TIERS = profile([0.24, 0.88], [1.1, LEAF.height - STILE]);

function raisedPanel(builder: Builder, middle: Vec3, width: number, height: number): void {
  const [sinking, bevelWidth] = [0.02, 0.075];
  const section = profile([0, 0], [-0.008, 0.006], [-0.03, -sinking], [-0.045, -sinking], [-bevelWidth, -0.006]);
  // Probes light a door almost evenly, so its mouldings carry their own light.
  const topLit = shaded(OAK, ({ normal }) => 1.05 + 0.7 * normal[1] - 0.2 * Math.abs(normal[0]));
  builder.at({ position: middle, pitch: 90 }, () =>
    squareLathe(builder, [0, 0, 0], [width / 2, height / 2], section, topLit),
  );
  panel(builder, add(middle, [0, 0, -0.006]), [width - 2 * bevelWidth, height - 2 * bevelWidth], OAK, { edged: true });
}

function knob(builder: Builder, x: number): void {
  const keyholeHeight = HANDLE_HEIGHT - 0.085;
  const backplate = decorated(
    TARNISHED_BRASS,
    [spot(x, keyholeHeight, 0.009), SHADOW],
    [rectangle(x, keyholeHeight - 0.014, 0.009, 0.026), SHADOW],
  );
  builder.with({ density: 2.2 }, () => {
    builder.block([x, HANDLE_HEIGHT - 0.14, FACE], [0.07, 0.21, 0.01], backplate, { faces: { back: null } });
    builder.at({ position: [x, HANDLE_HEIGHT, FACE], pitch: 90 }, () => {
      builder.lathe(
        [0, 0, 0],
        profile([0.026, 0.005], [0.011, 0.014], [0.012, 0.035], [0.033, 0.05], [0.03, 0.068], [0, 0.078]),
        BRASS,
        { sides: 10 },
      );
    });
  });
}

export const door: ItemRecipe = {
  texelsPerMetre: 170,
  build(builder) {
    const panelWidth = (LEAF.width - 3 * STILE) / 2;
    const [stileX, panelX] = [(LEAF.width - STILE) / 2, (panelWidth + STILE) / 2];
    const board = (x: number, bottom: number, top: number, width: number): void =>
      panel(builder, [x, (bottom + top) / 2, FACE], [width, top - bottom], OAK, { edged: true });
    leafEdges(builder, OAK, IRON);
    onBothFaces(builder, (latch) => {
      const railEdges = [0, ...PANEL_TIERS.flat(), LEAF.height];
      for (const rail of range(3)) board(0, railEdges[rail * 2], railEdges[rail * 2 + 1], LEAF.width - 2 * STILE);
      for (const side of SIDES) board(side * stileX, 0, LEAF.height, STILE);
      for (const [bottom, top] of PANEL_TIERS) {
        board(0, bottom, top, STILE);
        for (const side of SIDES)
          raisedPanel(builder, [side * panelX, (bottom + top) / 2, FACE], panelWidth, top - bottom);
      }
      knob(builder, latch * stileX);
    });
  },
};

const PLATE = handled(damp(metal('#56665e', 0.38), 0.5));

/** A row of rivets down the middle of a narrow patch. */
const riveted = (base: Material): Material =>
  shaded(base, ({ across, up, patch }) => {
    const pitch = 0.11;
    const offset = (metres: number, size: number): number =>
      size < 0.2 ? metres - size / 2 : (fraction(metres / pitch) - 0.5) * pitch;
    const [x, y] = [offset(across, patch.width), offset(up, patch.height)];
    return 1 + 0.9 * bell(flatLength(x, y - 0.004), 0.009) - 0.75 * bell(flatLength(x, y + 0.011), 0.013);
  });

export const ironDoor: ItemRecipe = {
  texelsPerMetre: 150,
  build(builder) {
    const [strap, proud, hatchHeight] = [0.09, 0.012, 1.55];
    const hidden = { faces: { back: null, front: riveted(PLATE) } };
    leafEdges(builder, PLATE, RUSTY_IRON);
    onBothFaces(builder, (latch) => {
      const hatch = decorated(PLATE, [rectangle(0, hatchHeight, 0.34, 0.26), SHADOW]);
      panel(builder, [0, LEAF.height / 2, FACE - proud], [LEAF.width, LEAF.height], hatch);
      for (const side of SIDES)
        builder.block(
          [(side * (LEAF.width - strap)) / 2, 0, FACE - proud / 2],
          [strap, LEAF.height, proud],
          PLATE,
          hidden,
        );
      for (const y of [0, 0.6, 1.18, LEAF.height - strap])
        builder.block([0, y, FACE - proud / 2], [LEAF.width - 2 * strap, strap, proud], PLATE, hidden);
      builder.at({ position: [0, hatchHeight, FACE - proud], pitch: 90 }, () => {
        squareLathe(
          builder,
          [0, 0, 0],
          [0.17, 0.13],
          profile([0.04, 0], [0.035, 0.025], [0, 0.025], [0, 0]),
          RUSTY_IRON,
        );
      });
      for (const x of bays(0.32, 0.08))
        builder.tube(path([x, hatchHeight - 0.13, FACE], [x, hatchHeight + 0.13, FACE]), 0.009, RUSTY_IRON, {
          sides: 4,
        });
      const x = latch * 0.4;
      builder.block(
        [x, HANDLE_HEIGHT - 0.13, FACE],
        [0.13, 0.24, 0.025],
        decorated(IRON, [rectangle(x, HANDLE_HEIGHT - 0.07, 0.014, 0.04), SHADOW]),
        { faces: { back: null } },
      );
      const grip = path(
        [x, HANDLE_HEIGHT + 0.04, FACE],
        [x, HANDLE_HEIGHT + 0.04, 0.1],
        [x - latch * 0.2, HANDLE_HEIGHT + 0.02, 0.1],
        [x - latch * 0.205, HANDLE_HEIGHT + 0.02, 0.1],
      );
      builder.tube(grip, [0.018, 0.018, 0.014, 0], STEEL);
    });
  },
};
