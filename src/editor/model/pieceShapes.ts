// What the editor knows of a prop, it learns by building it.
import { Builder } from '../../kit/Builder';
import type { Patch } from '../../kit/patch';
import { buildPiece } from '../../kit/pieces';
import type { PropRegistry } from '../../kit/prop';
import { boundsOf, centreOf, type Bounds } from '../../math/bounds';
import { distance, type Vec3 } from '../../math/vector';
import type { PiecePlan } from '../../schema/scenery';

/** Metres. A glow that is wider is a window, and no flame. */
const WIDEST_FLAME = 0.7;
const MOST_KEPT = 600;

/** About its own origin, before it is turned to its `facing`. */
export interface PieceShape extends Bounds {
  patches: Patch[];
  flame: Vec3 | undefined;
}

const shapes = new Map<string, PieceShape>();
// A page has one library, so its props are kept here and not handed to everything that measures a piece.
let props: PropRegistry = {};

export function setKnownProps(known: PropRegistry): void {
  props = known;
  shapes.clear();
}

export const knownProps = (): PropRegistry => props;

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
    if (Object.hasOwn(props, plan.prop)) buildPiece(builder, plan, props);
  } catch {
    return [];
  }
  return builder.patches.filter(({ blend }) => blend !== 'additive');
}

function measure(patches: Patch[]): PieceShape {
  const glowing = patches.filter(({ emission }) => emission > 0);
  const glow = extentOf(glowing);
  const hasFlame = glowing.length > 0 && distance(glow.low, glow.high) < WIDEST_FLAME;
  return { patches, ...extentOf(patches), flame: hasFlame ? centreOf(glow) : undefined };
}

const extentOf = (patches: Patch[]): Bounds => boundsOf(patches.flatMap(({ points }) => points));
