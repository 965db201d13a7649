// Finds where walls stand, and joins each cell's share into runs.
import { placed, toWorld, WORLD_FRAME, type Frame, type Placement } from '../frame';
import { COMPASS, STEPS, turn, type Cell, type Cells } from './cells';
import { overlaps, shared, without, type Edge, type WallSpan } from './spans';

/** A wall's face stands this far from its grid line. */
export const SKIN = 0.02;

export type WallEnd = 'inner' | 'outer' | 'straight' | 'free';

/** How a wall ends over part of its height. */
export interface WallJoint {
  end: WallEnd;
  span: WallSpan;
}

/** One face of a straight wall. Its frame is on the grid line at height 0: X runs along it and Z into its room. */
export interface WallRun {
  placement: Placement;
  frame: Frame;
  length: number;
  span: WallSpan;
  style: string;
  /** The cell at its left end. */
  cell: Cell;
  /** Where an end differs by height, this is the kind that stops soonest. */
  ends: [left: WallEnd, right: WallEnd];
  /** Beside a lower room, a wall may run straight on overhead and turn a corner below. */
  joints: [left: WallJoint[], right: WallJoint[]];
}

interface Panel {
  cell: Cell;
  side: number;
  span: WallSpan;
  style: string;
}

const FACINGS = [0, 270, 180, 90];
/** Each side's left end, from the cell's least corner. */
const LEFT_ENDS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

function panelsOf(cells: Cells, cell: Cell, side: number): Panel[] {
  const neighbours = cells.beside(cell, side);
  const back = turn(side, 2);
  const joined = cell.isOpen[side] ? neighbours.filter((other) => other.isOpen[back]) : [];
  const style = cell.styles[side];
  if (style !== null && (!cell.isOpen[side] || joined.length > 0)) {
    // No wall hangs over a neighbour that is open to the sky.
    const gaps = joined.map(({ span, isIndoors }): WallSpan => [span[0], isIndoors ? span[1] : Infinity]);
    return without(cell.span, gaps).map((span) => ({ cell, side, span, style }));
  }
  // An open side still shows the back of a neighbour's wall.
  return neighbours.flatMap((other) => {
    const seen = style ?? other.styles[back];
    return other.isOpen[back] || seen === null
      ? []
      : [{ cell, side, span: shared(cell.span, other.span), style: seen }];
  });
}

const isAlike = (a: Panel, b: Panel): boolean =>
  a.style === b.style &&
  a.cell.isIndoors === b.cell.isIndoors &&
  [0, 1].every((end) => a.span[end] === b.span[end] && a.cell.span[end] === b.cell.span[end]);

export function wallRuns(cells: Cells): WallRun[] {
  const panels = cells.all().flatMap((cell) => COMPASS.flatMap((_, side) => panelsOf(cells, cell, side)));
  const bySide = new Map<string, Panel[]>();
  for (const panel of panels) {
    const key = `${panel.cell.x},${panel.cell.z},${panel.side}`;
    bySide.set(key, [...(bySide.get(key) ?? []), panel]);
  }

  /** The panels on `side` of the cell that is reached from `panel`'s by `steps`, and level with it. */
  const near = (panel: Panel, steps: number[], side: number): Panel[] => {
    const [x, z] = [panel.cell.x, panel.cell.z].map((start, axis) =>
      steps.reduce((sum, step) => sum + STEPS[step][axis], start),
    );
    return (bySide.get(`${x},${z},${side}`) ?? []).filter(({ span }) => overlaps(span, panel.span));
  };
  const jointsOf = (panel: Panel, toward: number): WallJoint[] => {
    const meetings: [WallEnd, Panel[]][] = [
      ['inner', near(panel, [], toward)],
      ['straight', near(panel, [toward], panel.side)],
      ['outer', near(panel, [toward, panel.side], turn(toward, 2))],
    ];
    const joints: WallJoint[] = [];
    for (const [end, others] of meetings) {
      for (const other of others) {
        const taken = joints.map(({ span }) => span);
        joints.push(...without(shared(panel.span, other.span), taken).map((span) => ({ end, span })));
      }
    }
    return joints;
  };
  const endOf = (panel: Panel, toward: number): WallEnd => jointsOf(panel, toward).at(0)?.end ?? 'free';
  const next = (panel: Panel, toward: number): Panel | undefined =>
    endOf(panel, toward) === 'straight'
      ? near(panel, [toward], panel.side).find((other) => isAlike(other, panel))
      : undefined;

  const runFrom = (first: Panel): WallRun => {
    const { cell, side, span, style } = first;
    let [last, length] = [first, 1];
    for (let panel = next(first, turn(side, 1)); panel; panel = next(panel, turn(side, 1)))
      [last, length] = [panel, length + 1];
    const placement: Placement = {
      position: [cell.x + LEFT_ENDS[side][0], 0, cell.z + LEFT_ENDS[side][1]],
      facing: FACINGS[side],
    };
    const ends: WallRun['ends'] = [endOf(first, turn(side, -1)), endOf(last, turn(side, 1))];
    const joints: WallRun['joints'] = [jointsOf(first, turn(side, -1)), jointsOf(last, turn(side, 1))];
    return { placement, frame: placed(WORLD_FRAME, placement), length, span, style, cell, ends, joints };
  };

  return panels.filter((panel) => !next(panel, turn(panel.side, -1))).map(runFrom);
}

/** The lines of the walls that pass through height `y`. */
export const wallLines = (runs: WallRun[], y: number): Edge[] =>
  runs
    .filter(({ span }) => span[0] <= y && y < span[1])
    .map(({ frame, length }) => [toWorld(frame, [0, y, 0]), toWorld(frame, [length, y, 0])]);
