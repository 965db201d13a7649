import { smoothstep } from '../../math/scalar';
import { dot, normalise, scale, type Vec3 } from '../../math/vector';
import type { Lighting } from '../../schema/lighting';
import type { OpeningPlan } from '../../schema/scenery';
import type { Builder } from '../Builder';
import { hex, mix, shade, type Colour } from '../colour';
import { spaced } from '../curves';
import type { Frame } from '../frame';
import type { Mask, Material, Texel } from '../material';
import { DARK_WOOD, paint, plain } from '../materials/basic';
import { lightShaft } from '../materials/glow';
import { courses, type Unit } from '../materials/pattern';
import { fractal, hash, noise, streaks } from '../noise';
import { outline, springing } from './outline';

export const REVEAL_DEPTH = 0.26;
const PANE = { width: 0.46, height: 0.56 };
const BAR = 0.045;
const NIGHT_SKY = hex('#8db2bc');
const UNLIT_GLASS = hex('#4a565c');
const GRIMY_GLASS = plain('#8c9a8c');
const WHITE_BARS = paint('#a6a592', 0.5);
const SHAFT = { strength: 0.036, shortestWindow: 1.5, longest: 9 };

/** What is seen through the glass: the sky from indoors, a dark house from outdoors, or the next room. */
export type Outlook = 'night' | 'darkness' | 'room';

interface Setting {
  outlook: Outlook;
  /** The wall's. */
  frame: Frame;
  /** Above the room's floor. */
  sillHeight: number;
  lighting?: Lighting;
}

export function buildWindow(builder: Builder, opening: OpeningPlan, setting: Setting): void {
  const { outlook, lighting } = setting;
  const [width, height] = opening.size;
  const spring = springing(opening);
  const columns = Math.max(2, Math.round(width / PANE.width));
  const rows = Math.max(1, Math.round(spring / PANE.height));
  const z = outlook === 'room' ? 0 : -REVEAL_DEPTH * 0.7;

  const bars = outlook === 'darkness' ? WHITE_BARS : DARK_WOOD;
  builder.with({ shootThrough: true }, () => {
    for (const x of spaced(-width / 2, width / 2, columns).slice(1, -1))
      builder.beam([x, 0, z], [x, height, z], BAR, BAR, bars);
    spaced(0, spring, rows).forEach((y, row) => {
      const isTransom = row % 3 === 0 || row === rows;
      builder.beam([-width / 2, y, z], [width / 2, y, z], BAR * 0.9, isTransom ? BAR * 2 : BAR, bars);
    });
    const sash = outline(opening).filter(
      (point, index, all) => index === 0 || point.x !== all[index - 1].x || point.y !== all[index - 1].y,
    );
    builder.tube(
      sash.map(({ x, y }) => [x, y, z]),
      BAR * 1.5,
      bars,
      { sides: 4 },
    );
  });

  const paneAt = ({ across, up }: Texel): Unit => courses(across, up, width / columns, spring / rows, 0);
  const sheet: [Vec3, Vec3, Vec3] = [
    [-width / 2, 0, z - BAR / 4],
    [width, 0, 0],
    [0, height, 0],
  ];
  if (outlook === 'room') {
    const opacity: Mask = (texel) =>
      isBroken(paneAt(texel), texel) ? 0 : 0.75 - 0.6 * clearness(paneAt(texel), texel);
    builder.quad(...sheet, GRIMY_GLASS, { blend: 'translucent', opacity, twoSided: true, castsShadow: false });
  } else if (outlook === 'darkness') {
    builder.quad(...sheet, glazing(UNLIT_GLASS, paneAt, 0.15), { density: 0.7 });
  } else {
    const sky = lighting?.moon ? mix(NIGHT_SKY, hex(lighting.moon.colour), 0.3) : NIGHT_SKY;
    builder.quad(...sheet, glazing(sky, paneAt, 1.1), { emission: 0.5, castsShadow: false, density: 0.8 });
    if (height >= SHAFT.shortestWindow) buildShaft(builder, opening, setting);
  }
}

/** Grime creeps in from the putty. */
const clearness = (pane: Unit, { position }: Texel): number =>
  smoothstep(-0.02, 0.12, pane.joint + (fractal(position, 8, 3) - 0.5) * 0.22) * (0.55 + 0.7 * streaks(position));

/** Some panes have lost their middles, and keep shards round the edge. */
const isBroken = (pane: Unit, { patch }: Texel): boolean =>
  hash(pane.column, pane.row, patch.seed * 1000) > 0.86 &&
  pane.joint > 0.3 * Math.abs(noise(pane.x * 3 + pane.column * 5, pane.y * 3 + pane.row * 5) - 0.5);

/** `hole` is the shade of what shows where the glass has gone. */
function glazing(colour: Colour, paneAt: (texel: Texel) => Unit, hole: number): Material {
  return (texel) => {
    const pane = paneAt(texel);
    if (isBroken(pane, texel)) return shade(colour, hole);
    const cloud = 0.6 + 0.7 * fractal(texel.position, 0.7, 3);
    return shade(colour, (0.7 + 0.3 * pane.luck) * (0.42 + 0.58 * clearness(pane, texel)) * cloud);
  };
}

/** Moonlight in the dust: two cards that cross, so that neither is ever alone edge-on. */
function buildShaft(
  builder: Builder,
  { size: [width, height] }: OpeningPlan,
  { frame, sillHeight, lighting }: Setting,
): void {
  if (!lighting?.moon) return;
  const fall = scale(normalise(lighting.moon.toward), -1);
  const direction: Vec3 = [dot(fall, frame.x), fall[1], dot(fall, frame.z)];
  if (direction[2] < 0.3 || direction[1] > -0.1) return;
  const reach = scale(direction, Math.min(SHAFT.longest, (sillHeight + height * 0.4) / -direction[1]));
  const light = plain(lighting.moon.colour);
  builder.with(
    {
      blend: 'additive',
      opacity: lightShaft(SHAFT.strength),
      twoSided: true,
      solid: false,
      castsShadow: false,
      density: 0.15,
    },
    () => {
      for (const side of [-1, 1]) builder.quad([(-side * width) / 2, 0, 0], [side * width, height, 0], reach, light);
    },
  );
}
