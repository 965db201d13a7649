import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Polyline, Point } from '../../../depth/outline/trace';
import { boundsOf } from '../../../math/bounds';
import { clamp } from '../../../math/scalar';
import { say } from '../../../text';
import { onSheet, type Room } from './atlas';
import { Glyph, GLYPH_UNITS } from './Glyph';
import { Labeller, wrapped, type LabelBox } from './labels';
import { MARK_KINDS, type MapMark } from './marks';

/** The paper in view: its size and that of its lettering in pixels, the sheet's point at its middle, and its scale. */
export interface MapFrame {
  width: number;
  height: number;
  em: number;
  middle: Point;
  pixelsPerMetre: number;
}

/** Metres, and the least and most in pixels. */
const WALL = { thickness: 0.16, least: 2, most: 7 };
/** Of an em. */
const LETTER_WIDTH = 0.48;
const LINE_HEIGHT = 1.05;
const GLYPH_SIZE = 1.15;
/** Letters to a line. */
const LONGEST_NOTE = 22;
const SHORTEST_NAME = 12;
const ANCHORS = ['end', 'middle', 'start'];

export function extentOf(rooms: readonly Room[]): { low: Point; high: Point } {
  const { low, high } = boundsOf(
    rooms.flatMap(({ visit, plan }) =>
      [...plan.ground, ...plan.water].flat().map(([x, z]) => onSheet(visit, [x, 0, z])),
    ),
  );
  return { low: [low[0], low[2]], high: [high[0], high[2]] };
}

interface DrawingProps {
  frame: MapFrame;
  rooms: Room[];
  /** The other floors of the sheet, which show faintly through. */
  beneath: Room[];
  marks: MapMark[];
  /** The level that the player is in. */
  current: string;
  namesRooms: boolean;
}

export function Drawing({ frame, rooms, beneath, marks, current, namesRooms }: DrawingProps): VNode {
  const { width, height, em, middle, pixelsPerMetre } = frame;
  const [left, top] = [width / 2 - middle[0] * pixelsPerMetre, height / 2 - middle[1] * pixelsPerMetre];
  const patchAt = (x: number, z: number, size: number): LabelBox => ({
    x: left + x * pixelsPerMetre,
    y: top + z * pixelsPerMetre,
    width: size,
    height: size,
  });
  const patchOf = ({ position }: MapMark): LabelBox => patchAt(position[0], position[2], em * GLYPH_SIZE);
  const wall = clamp(WALL.thickness * pixelsPerMetre, WALL.least, WALL.most);
  const sorted = marks.toSorted((a, b) => MARK_KINDS.indexOf(a.kind) - MARK_KINDS.indexOf(b.kind));

  const labeller = new Labeller(frame, marks.map(patchOf));
  const letter = em * LETTER_WIDTH;
  const label = (lines: string[], kind: string, thing: LabelBox): VNode | undefined => {
    const letters = Math.max(...lines.map(({ length }) => length));
    const size = [letters * letter, lines.length * em * LINE_HEIGHT] as const;
    const patch = kind === 'name' ? labeller.name(thing, ...size) : labeller.place(thing, ...size);
    if (!patch) return undefined;
    // The width is a guess, so words beside a mark are set from the end that is next to it.
    const side = patch.y === thing.y && kind !== 'name' ? Math.sign(patch.x - thing.x) : 0;
    return (
      <text class={kind} style={{ textAnchor: ANCHORS[side + 1] }}>
        {lines.map((line, index) => (
          <tspan
            x={patch.x - (side * patch.width) / 2}
            y={patch.y + (index - (lines.length - 1) / 2) * em * LINE_HEIGHT}
          >
            {line}
          </tspan>
        ))}
      </text>
    );
  };
  const names = (namesRooms ? rooms : []).map((room) => {
    const { low, high } = extentOf([room]);
    const [across, down] = [0, 1].map((axis) => (high[axis] - low[axis]) * pixelsPerMetre);
    const lines = wrapped(say(room.visit.plan.title ?? room.visit.id), Math.max(SHORTEST_NAME, across / letter));
    const centre = patchAt((low[0] + high[0]) / 2, (low[1] + high[1]) / 2, 0);
    return label(lines, 'name', { ...centre, width: across, height: down });
  });
  const notes = sorted.map((mark) => mark.label && label(wrapped(mark.label, LONGEST_NOTE), mark.kind, patchOf(mark)));

  const door = (mark: MapMark): VNode | undefined => {
    if (mark.width === undefined) return undefined;
    const [{ x, y }, span, depth] = [patchOf(mark), mark.width * pixelsPerMetre, 2 * wall + 2];
    return (
      <rect
        class={`door ${mark.kind}`}
        transform={`translate(${x} ${y})rotate(${-mark.facing})`}
        x={-span / 2}
        y={-depth / 2}
        width={span}
        height={depth}
      />
    );
  };
  const glyph = (mark: MapMark): VNode | undefined => {
    if (mark.kind === 'open' && mark.width !== undefined) return undefined;
    const [{ x, y, width: size }, turn] = [patchOf(mark), mark.kind === 'you' ? -mark.facing : 0];
    return <Glyph kind={mark.kind} transform={`translate(${x} ${y})rotate(${turn})scale(${size / GLYPH_UNITS})`} />;
  };

  return (
    <svg width={width} height={height} style={{ '--wall': `${wall}px` }}>
      <pattern id="ripples" width="0.8" height="0.5" patternUnits="userSpaceOnUse">
        <rect width="0.8" height="0.5" />
        <path d="M0 .25q.2-.2.4 0t.4 0" />
      </pattern>
      <g transform={`translate(${left} ${top})scale(${pixelsPerMetre})`}>
        {beneath.map((room) => (
          <Plan room={room} look="beneath" />
        ))}
        {rooms.map((room) => (
          <Plan room={room} look={room.visit.id === current ? 'current' : ''} />
        ))}
      </g>
      {marks.map(door)}
      {sorted.toReversed().map(glyph)}
      {names}
      {notes}
    </svg>
  );
}

const LAYERS = ['ground', 'water', 'steps', 'furniture', 'brinks', 'pillars', 'walls'] as const;

const pathOf = (lines: Polyline[]): string =>
  lines
    .map(
      (line) =>
        `M${line
          .flat()
          .map((metres) => metres.toFixed(2))
          .join(' ')}`,
    )
    .join('');

function Plan({ room: { visit, plan }, look }: { room: Room; look: string }): VNode {
  const paths = useMemo(() => LAYERS.map((layer) => <path class={layer} d={pathOf(plan[layer])} />), [plan]);
  const { position = [0, 0, 0], facing = 0 } = visit.plan.chart ?? {};
  return (
    <g class={`plan ${look}`} transform={`translate(${position[0]} ${position[2]})rotate(${-facing})`}>
      {paths}
    </g>
  );
}
