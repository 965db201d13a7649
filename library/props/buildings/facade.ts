// Whole buildings, shut up. The origin is at the middle of the front wall's foot. Each has a least size that holds its
// doors and windows.
import { profile, type Builder } from '../../../src/kit/Builder';
import { range } from '../../../src/kit/curves';
import { bays, SIDES } from '../../../src/kit/layout';
import type { Material } from '../../../src/kit/material';
import { DARK_WOOD, metal, paint, wood } from '../../../src/kit/materials/basic';
import { boarded, masked, ribbed } from '../../../src/kit/materials/layers';
import { brick, corrugated, DRESSED_STONE, plaster, render, stone } from '../../../src/kit/materials/masonry';
import { GLASS, SHADOW } from '../../../src/kit/materials/stock';
import { withVariants, type PropOptions } from '../../../src/kit/prop';
import { inside } from '../../../src/kit/shapes';
import { carved } from '../../../src/kit/signs';
import { outline, slab, symmetrical } from '../../../src/kit/solids';
import type { Vec3 } from '../../../src/math/vector';
import { sign } from '../wallHung';
import { ridgeHeight } from './roof';
import { flooded, gabledHall, house, LOWEST_EAVES, type FacadeOpening } from './shell';
import { awning, DISPLAY, shopfront, shopOpenings } from './shopfront';
import {
  DERELICT,
  doorstep,
  doubleDoors,
  fill,
  frontDoor,
  glazingBars,
  lancet,
  sashWindow,
  surround,
} from './windowsAndDoors';

type Design = (builder: Builder, options: PropOptions) => void;

const DOOR_COLOURS = ['#3d5a50', '#62302a', '#3c4c62', '#5c5230'];
const STOREY = 2.7;
const SASH = { width: 0.9, height: 1.3 };
const WINDOW_PITCH = 2.2;

const walling = (code?: string): Material => flooded(code ? render(code) : stone());

/** A row of sashes for each upper floor that fits under the eaves. */
function upperWindows(length: number, height: number, firstSill: number): FacadeOpening[] {
  const floors = Math.max(0, Math.floor((height - 0.35 - SASH.height - firstSill) / STOREY) + 1);
  return range(floors).flatMap((floor) =>
    bays(length - 0.5, WINDOW_PITCH).map((x) => ({ x, bottom: firstSill + floor * STOREY, ...SASH })),
  );
}

function derelictWindows(builder: Builder, windows: FacadeOpening[]): void {
  for (const opening of windows) sashWindow(builder, opening, builder.pick(DERELICT));
}

const cottage: Design = (builder, { length: wanted = 5.2, height: eaves = 5, depth = 5, colour }) => {
  const [length, height] = [Math.max(4, wanted), Math.max(LOWEST_EAVES, eaves)];
  const places = bays(length - 0.5, Math.min(WINDOW_PITCH, (length - 0.5) / 2));
  const doorPlace = places[Math.floor((places.length - 1) / 2)];
  const door = { x: doorPlace, bottom: 0, width: SASH.width, height: 2.25 };
  const downstairs = places
    .filter((x) => x !== doorPlace)
    .map((x) => ({ x, bottom: door.height - SASH.height, ...SASH }));
  const windows = [...downstairs, ...upperWindows(length, height, 3.2)];
  house(builder, { length, height, depth, walling: walling(colour) }, [door, ...windows]);
  frontDoor(builder, door, builder.pick(DOOR_COLOURS));
  derelictWindows(builder, windows);
};

/** A house over a shopfront. Returns the shop's window. */
function premises(
  builder: Builder,
  options: PropOptions,
  walls: Material,
  text: string,
  code: string,
  glazing: Material,
): FacadeOpening {
  const [length, height] = [Math.max(4, options.length ?? 6), Math.max(3.6, options.height ?? 5.6)];
  const [windows, front] = [upperWindows(length, height, 3.75), shopOpenings(length)];
  house(builder, { length, height, depth: options.depth ?? 5, walling: walls }, [...front, ...windows]);
  derelictWindows(builder, windows);
  shopfront(builder, length, text, code, glazing);
  return front[0];
}

const shop: Design = (builder, options) => {
  const { text = 'STORES', colour = '#35584a' } = options;
  awning(builder, premises(builder, options, flooded(brick()), text, colour, DISPLAY), '#7c3028');
};

const pub: Design = (builder, options) => {
  const { text = 'THE PILOT BOAT', colour = '#542420' } = options;
  const frosted = masked(GLASS, ({ up }) => 0.7 * inside(0.75 - up), paint('#77796a', 0));
  const glazing = masked(frosted, glazingBars(0.37, 0.37), paint(colour));
  const { x, width } = premises(builder, options, walling('#b4b0a0'), text, colour, glazing);
  builder.at({ position: [x - width / 2 - 0.1, 4.3, 0] }, () =>
    sign(builder, { variant: 'hanging', text: 'ALES &\nSPIRITS', colour, height: 0.8 }),
  );
};

function plaque(builder: Builder, y: number, size: [number, number], text: string): void {
  const front = carved(plaster('#9c9886'), text, 0.16);
  builder.block([0, y, 0.03], [...size, 0.06], DRESSED_STONE, { faces: { front, back: null }, density: 1.6 });
}

function bellcote(builder: Builder, base: Vec3): void {
  const [half, height] = [0.42, 1.2];
  const bell = profile([0, 0.02], [0.24, 0], [0.15, 0.14], [0.12, 0.36], [0.02, 0.44], [0.02, 0.62]);
  builder.at({ position: base }, () => {
    builder.block([0, -0.5, 0], [half * 2 + 0.24, 0.6, 0.5], stone());
    for (const side of SIDES) builder.block([side * half, 0, 0], [0.22, height, 0.45], DRESSED_STONE);
    slab(builder, [0, height, 0], symmetrical(profile([half + 0.2, 0], [0.05, 0.55])), 0.55, DRESSED_STONE);
    builder.lathe([0, height - 0.62, 0], bell, metal('#4c5c4c'));
    builder.block([0, height + 0.5, 0], [0.1, 0.85, 0.1], DRESSED_STONE);
    builder.block([0, height + 0.98, 0], [0.52, 0.1, 0.09], DRESSED_STONE);
  });
}

const chapel: Design = (
  builder,
  { length: wanted = 6.5, height: eaves = 4.4, depth = 7, colour, text = 'BETHEL\n1859' },
) => {
  const [length, height] = [Math.max(5, wanted), Math.max(4, eaves)];
  const door = { x: 0, bottom: 0, width: 1.5, height: 2.9, rise: 1 };
  const lancets = SIDES.map((side) => ({ x: side * length * 0.31, bottom: 1.3, width: 0.7, height: 2.4, rise: 0.6 }));
  gabledHall(builder, { length, height, depth, walling: walling(colour) }, [door, ...lancets]);
  doubleDoors(builder, door, '#4a2e24');
  surround(builder, door, 0.24);
  doorstep(builder, door);
  for (const opening of lancets) lancet(builder, opening);
  plaque(builder, 3.5, [1.4, 0.7], text);
  builder.with({ density: 0.4 }, () => bellcote(builder, [0, ridgeHeight(length, height), -0.12]));
  for (const side of SIDES) {
    builder.at({ position: [side * (length / 2 - 0.2), 0, 0], facing: -90 }, () => {
      const buttress = outline([0, 0, 0.55], [1.6, 0, 0.55], [2, 0, 0.3], [3.1, 0, 0.3], [3.6, 0, 0]);
      slab(builder, [0, 0, 0], buttress, 0.45, walling(colour), { density: 0.8 });
    });
  }
};

const boathouse: Design = (
  builder,
  { length: wanted = 6, height: eaves = 3.8, depth = 6, colour = '#3c5468', text = 'LIFEBOAT' },
) => {
  const [length, height] = [Math.max(3, wanted), Math.max(3, eaves)];
  const doors = { x: 0, bottom: 0, width: length * 0.6, height: height - 0.7 };
  gabledHall(builder, { length, height, depth, walling: walling() }, [doors]);
  doubleDoors(builder, doors, colour);
  surround(builder, doors, 0.25);
  builder.at({ position: [0, height + 0.05, 0], scale: 2 }, () => {
    builder.with({ density: 0.6 }, () =>
      sign(builder, { variant: 'enamel', text, colour: '#62282a', length: length * 0.26, height: 0.3 }),
    );
  });
};

/** A net loft of tarred boards, with a hoist over its loft door. Given a colour, it is of painted iron. */
const shed: Design = (builder, { length: wanted = 4.5, height: eaves = 5, depth = 5, colour, text = 'NETS' }) => {
  const [length, height] = [Math.max(3, wanted), Math.max(3, eaves)];
  const doors = { x: 0, bottom: 0, width: length * 0.45, height: 2.2 };
  const loft = { x: 0, bottom: height - 0.4, width: 0.9, height: 1 };
  const cladding = colour ? corrugated(colour) : boarded(wood('#3a3630'), 0.22, 'up');
  gabledHall(builder, { length, height, depth, walling: flooded(cladding) }, [doors]);
  doubleDoors(builder, doors, '#5c3a2c');
  builder.block([0, loft.bottom, 0.02], [loft.width, loft.height, 0.04], DARK_WOOD, {
    faces: { front: SHADOW, back: null },
  });
  builder.block([0, loft.bottom + loft.height + 0.1, 0.45], [0.14, 0.14, 0.9], DARK_WOOD);
  builder.at({ position: [0, doors.height + 0.3, 0] }, () =>
    sign(builder, { variant: 'stencil', text, length: doors.width, height: 0.45 }),
  );
};

/** A level's door of this size stands in it, 0.1 behind the face of the wall. */
const DOORWAY: FacadeOpening = { x: 0, bottom: 0, width: 1.3, height: 2.4 };

function portico(builder: Builder, text: string): void {
  const [half, reach, height, frieze] = [1.75, 1.6, 3.2, 0.6];
  const column = profile(
    [0.3, 0],
    [0.3, 0.14],
    [0.22, 0.22],
    [0.18, height - 0.25],
    [0.22, height - 0.2],
    [0.29, height - 0.08],
    [0.29, height],
  );
  const width = 2 * half + 0.7;
  for (const side of SIDES) {
    builder.lathe([side * half, 0, reach - 0.3], column, flooded(ribbed(DRESSED_STONE, 0.13)), { sides: 10 });
    builder.block([side * half, 0, 0.05], [0.45, height, 0.1], flooded(DRESSED_STONE), { faces: { back: null } });
  }
  const name = carved(plaster('#a09c8a'), text, 0.2);
  builder.block([0, height, reach / 2], [width, frieze, reach], DRESSED_STONE, {
    faces: { front: name, back: null, top: null },
  });
  const [eaves, apex] = [height + frieze, height + frieze + 0.95];
  builder.with({ density: 0.6 }, () => {
    slab(builder, [0, 0, reach / 2], symmetrical(profile([width / 2, eaves], [0, apex])), reach, DRESSED_STONE);
    builder.block([0, eaves - 0.03, reach / 2 + 0.06], [width + 0.3, 0.12, reach + 0.12], DRESSED_STONE);
    for (const side of SIDES)
      builder.beam([side * (width / 2 + 0.15), eaves + 0.08, reach], [0, apex + 0.1, reach], 0.3, 0.14, DRESSED_STONE);
  });
}

/** An institution's front, with an empty doorway under a portico. */
const mansion: Design = (
  builder,
  { length: wanted = 16, height: eaves = 8, depth = 6, colour, text = 'SANATORIUM' },
) => {
  const [length, height] = [Math.max(8, wanted), Math.max(5.4, eaves)];
  const [porchHalf, firstFloor] = [2.4, 4.1];
  const wing = length / 2 - porchHalf - 0.3;
  const places = SIDES.flatMap((side) => bays(wing, 2.1).map((x) => side * (porchHalf + wing / 2 + x)));
  const tall = (bottom: number): FacadeOpening[] => places.map((x) => ({ x, bottom, width: 1.1, height: 2.1 }));
  const upstairs = height > 7.4 ? tall(firstFloor + 0.8) : [];
  const windows = [...tall(1.1), ...upstairs];
  house(builder, { length, height, depth, walling: flooded(stone(colour ?? '#77756c')) }, [DOORWAY, ...windows]);
  builder.beam([-length / 2, firstFloor, 0], [length / 2, firstFloor, 0], 0.2, 0.22, DRESSED_STONE, { density: 0.5 });
  for (const opening of windows) sashWindow(builder, opening, opening === upstairs[0] ? 'lit' : builder.pick(DERELICT));
  fill(builder, DOORWAY, SHADOW, { density: 0.1 });
  surround(builder, DOORWAY, 0.3);
  portico(builder, text);
};

const DESIGNS = { cottage, shop, pub, chapel, boathouse, shed, mansion };

export const facade = withVariants(
  ['cottage', 'shop', 'pub', 'chapel', 'boathouse', 'shed', 'mansion'],
  (builder, variant, options) => DESIGNS[variant](builder, options),
);
