// A timber shopfront: pilasters, a lettered fascia and a cornice round a window and a door.
import { profile, type Builder } from '../../../src/kit/Builder';
import { shade, type Colour } from '../../../src/kit/colour';
import { LOOSE, SHEET } from '../../../src/kit/finishes';
import { posts } from '../../../src/kit/layout';
import type { Mask, Material } from '../../../src/kit/material';
import { cloth, IRON, paint } from '../../../src/kit/materials/basic';
import { panelled, shaded, striped } from '../../../src/kit/materials/layers';
import { courses } from '../../../src/kit/materials/pattern';
import { GLASS } from '../../../src/kit/materials/stock';
import { bell, fractal, fraction, hash, streaks } from '../../../src/kit/noise';
import { inside } from '../../../src/kit/shapes';
import { signwritten } from '../../../src/kit/signs';
import { panel, squareLathe } from '../../../src/kit/solids';
import { sin } from '../../../src/math/angle';
import { smoothstep } from '../../../src/math/scalar';
import { mix, type Vec3 } from '../../../src/math/vector';
import { flooded, REVEAL, type FacadeOpening } from './shell';
import { fill, frontDoor, sill } from './windowsAndDoors';

const FASCIA = { bottom: 2.55, height: 0.55 };
const PILASTER = 0.28;
const MARGIN = 0.3;

/** The window, then the door. */
export function shopOpenings(length: number): [window: FacadeOpening, door: FacadeOpening] {
  const [doorWidth, stallRiser] = [0.95, 0.7];
  const reach = length / 2 - MARGIN - PILASTER;
  const width = 2 * reach - doorWidth - PILASTER;
  return [
    { x: width / 2 - reach, bottom: stallRiser, width, height: FASCIA.bottom - stallRiser },
    { x: reach - doorWidth / 2, bottom: 0, width: doorWidth, height: 2.32 },
  ];
}

/** Shelves of tins and packets, dim behind the glass. */
export const DISPLAY: Material = (texel) => {
  const { across, up, patch } = texel;
  const item = courses(across, up, 0.17, 0.42, 'random');
  const isShelf = item.y < 0.09;
  const isGoods = item.luck > 0.3 && item.y < 0.3 + 0.45 * item.luck && item.joint > 0.02;
  const label: Colour = [0.3 + 0.3 * hash(item.column, 1), 0.28 + 0.18 * item.luck, 0.2 + 0.15 * hash(item.column, 2)];
  const seen =
    up > patch.height * 0.72 || !(isShelf || isGoods) ? 0 : 0.55 * smoothstep(0.7, 0.35, streaks(texel.position, 4));
  return mix(GLASS(texel), isShelf ? [0.36, 0.32, 0.25] : shade(label, 0.6 + 0.8 * bell(item.x - 0.4, 0.35)), seen);
};

export function shopfront(builder: Builder, length: number, text: string, code: string, glazing: Material): void {
  const [window, door] = shopOpenings(length);
  const joinery = flooded(paint(code, 0.4));
  const width = length - 2 * MARGIN;
  const fasciaTop = FASCIA.bottom + FASCIA.height;
  const hidden = { back: null, top: null, bottom: null };
  for (const x of [
    window.x - (window.width + PILASTER) / 2,
    door.x - (door.width + PILASTER) / 2,
    door.x + (door.width + PILASTER) / 2,
  ]) {
    builder.block([x, 0, 0.04], [PILASTER, FASCIA.bottom, 0.08], joinery, {
      faces: { ...hidden, front: panelled(joinery, 1, 1.3) },
    });
  }
  panel(builder, [window.x, window.bottom / 2, 0.03], [window.width, window.bottom], panelled(joinery, 0.8, 1, 0.12));
  builder.block([0, FASCIA.bottom, 0.06], [width, FASCIA.height, 0.12], joinery, {
    faces: { back: null, top: null, front: null },
  });
  const fascia: Vec3 = [0, FASCIA.bottom + FASCIA.height / 2, 0.12];
  panel(builder, fascia, [width, FASCIA.height], signwritten(text, code), { density: 2.2 });
  const cornice = profile([0, 0], [0.04, 0.02], [0.13, 0.1], [0.13, 0.14], [-0.06, 0.18]);
  squareLathe(builder, [0, fasciaTop, 0.06], [width / 2, 0.06], cornice, joinery, { density: 0.6 });
  fill(builder, window, glazing);
  sill(builder, window);
  for (const offset of posts(window.width - 0.06, 1.1)) {
    const x = window.x + offset;
    builder.beam([x, window.bottom, 0.05 - REVEAL], [x, FASCIA.bottom, 0.05 - REVEAL], 0.06, 0.1, joinery, {
      density: 0.7,
    });
  }
  frontDoor(builder, door, code);
}

/** Striped canvas, sagging and rotten along its hem. */
export function awning(builder: Builder, { x, width }: FacadeOpening, code: string): void {
  const [reach, drop, valance, stripe] = [1.1, 0.32, 0.2, 0.22];
  const span = width + PILASTER;
  const canvas = shaded(
    striped(cloth(code), cloth('#b8b098'), stripe),
    ({ position }) => 0.65 + 0.6 * fractal(position, 1.5, 3),
  );
  const pointAt = (across: number, up: number): Vec3 => {
    const out = Math.min(1, (1 - up) * 1.5);
    const sag = 0.09 * sin(across * Math.PI) * sin(out * 2.4);
    return [x + (across - 0.5) * span, FASCIA.bottom - drop * out - sag - (up === 0 ? valance : 0), 0.1 + reach * out];
  };
  const opacity: Mask = ({ across, up, position }) => {
    const scallop = 0.08 * (1 - sin(fraction(across / stripe) * Math.PI));
    return inside(up - scallop - 2.5 * Math.max(0, fractal(position, 2.2, 3) - 0.54));
  };
  builder.surface([6, 3], pointAt, canvas, { ...SHEET, blend: 'cutOut', opacity });
  for (const across of [0, 1]) {
    const tip = pointAt(across, 1 / 3);
    builder.tube([[tip[0], FASCIA.bottom - 0.7, 0.08], tip], 0.015, IRON, { sides: 4, ...LOOSE });
  }
}
