// What the editor knows of a prop, it learns by building it.
import { Builder } from '../../../art/Builder';
import type { Patch } from '../../../art/patch';
import { buildPiece, PIECES } from '../../../art/pieces';
import { distance, mix, type Vec3 } from '../../../math/vector';
import type { PiecePlan } from '../../../world/schema/scenery';

/** Metres. A glow that is wider is a window, and no flame. */
const WIDEST_FLAME = 0.7;
const MOST_KEPT = 600;

export interface Bounds {
  low: Vec3;
  high: Vec3;
}

/** About its own origin, before it is turned to its `facing`. */
export interface PieceShape extends Bounds {
  patches: Patch[];
  flame: Vec3 | undefined;
}

const shapes = new Map<string, PieceShape>();

export function shapeOfPiece(piece: Partial<PiecePlan> & { prop: string }): PieceShape {
  const plan: PiecePlan = { pitch: 0, roll: 0, scale: 1, density: 1, ...piece, position: [0, 0, 0], facing: 0 };
  const key = JSON.stringify(plan);
  if (shapes.size > MOST_KEPT) shapes.clear();
  const shape = shapes.get(key) ?? measure(patchesOf(plan));
  shapes.set(key, shape);
  return shape;
}

/** A piece that the kit cannot build has no shape. The checker says why. */
function patchesOf(plan: PiecePlan): Patch[] {
  const builder = new Builder();
  try {
    if (Object.hasOwn(PIECES, plan.prop)) buildPiece(builder, plan);
  } catch {
    return [];
  }
  return builder.patches.filter(({ blend }) => blend !== 'additive');
}

function measure(patches: Patch[]): PieceShape {
  const glowing = patches.filter(({ emission }) => emission > 0);
  const glow = boundsOf(glowing);
  const hasFlame = glowing.length > 0 && distance(glow.low, glow.high) < WIDEST_FLAME;
  return { patches, ...boundsOf(patches), flame: hasFlame ? mix(glow.low, glow.high, 0.5) : undefined };
}

function boundsOf(patches: Patch[]): Bounds {
  const points = patches.flatMap((patch) => patch.points);
  const end = (pick: (a: number, b: number) => number): Vec3 =>
    points.reduce((most, point) => most.map((value, axis) => pick(value, point[axis])) as Vec3, points[0] ?? [0, 0, 0]);
  return { low: end(Math.min), high: end(Math.max) };
}
