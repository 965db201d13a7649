// Builds a four-way bounding-volume tree, split by the surface-area heuristic.
import { length, mix, subtract, type Vec3 } from '../../math/vector';
import { cornersOf, liftOf, NO_SHADOW, triangleCount, TWO_SIDED, vectorAt, type LightScene } from '../scene';
import { IS_LEAF, LANES, LEAF, MAX_DEPTH, NODE, VECTOR } from './layout';

export interface Tree {
  bytes: Uint8Array;
  /** Coordinates in the tree are measured from here, so that a level far from the origin loses no precision. */
  centre: Vec3;
}

export interface TraceableScene extends LightScene {
  tree: Tree;
}

const BINS = 16;
/** Deeper than this, groups are halved whatever the cost. */
const MAX_CHOSEN_DEPTH = MAX_DEPTH - 32;
/** Boxes grow by this share of the level's size, to cover single precision's rounding. */
const BOX_SLACK = 1e-6;

/** Boxes are six numbers in a row: low x, y, z, then high. */
const BOX = 6;
const EMPTY_BOX = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];

interface Group {
  triangles: Uint32Array;
  box: Float32Array;
}

function grow(boxes: Float32Array, at: number, others: Float32Array, from: number): void {
  for (let axis = 0; axis < 3; axis++) {
    if (others[from + axis] < boxes[at + axis]) boxes[at + axis] = others[from + axis];
    if (others[from + axis + 3] > boxes[at + axis + 3]) boxes[at + axis + 3] = others[from + axis + 3];
  }
}

function halfArea(box: Float32Array): number {
  const x = box[3] - box[0];
  const y = box[4] - box[1];
  const z = box[5] - box[2];
  return x < 0 ? 0 : x * y + y * z + z * x;
}

function groupOf(triangles: Uint32Array, bounds: Float32Array): Group {
  const box = new Float32Array(EMPTY_BOX);
  for (let i = 0; i < triangles.length; i++) grow(box, 0, bounds, triangles[i] * BOX);
  return { triangles, box };
}

export function traceable(scene: LightScene): TraceableScene {
  const { positions, flags } = scene.triangles;
  const all = Uint32Array.from({ length: triangleCount(scene.triangles) }, (_, triangle) => triangle);
  const bounds = new Float32Array(all.length * BOX);
  for (let at = 0; at < all.length * 3; at++) {
    const [triangle, axis] = [Math.floor(at / 3), at % 3];
    const first = triangle * 9 + axis;
    bounds[triangle * BOX + axis] = Math.min(positions[first], positions[first + 3], positions[first + 6]);
    bounds[triangle * BOX + axis + 3] = Math.max(positions[first], positions[first + 3], positions[first + 6]);
  }
  const root = groupOf(
    all.filter((triangle) => (flags[triangle] & NO_SHADOW) === 0),
    bounds,
  );
  const [low, high] = [0, 1].map((side) =>
    vectorAt(root.triangles.length > 0 ? root.box : new Float32Array(BOX), side),
  );
  const centre = mix(low, high, 0.5);
  const slack = length(subtract(high, low)) * BOX_SLACK;

  const memory = new DataView(new ArrayBuffer((root.triangles.length + 1) * (NODE.size + LEAF.size)));
  let end = 0;
  const setVector = (at: number, lane: number, vector: Vec3, shift = 0): void => {
    for (let axis = 0; axis < 3; axis++) memory.setFloat32(at + axis * VECTOR + lane * 4, vector[axis] + shift, true);
  };

  function addLeaf({ triangles }: Group): number {
    const leaf = end;
    end += LEAF.size;
    triangles.forEach((triangle, lane) => {
      const [a, b, c] = cornersOf(positions, triangle);
      setVector(leaf + LEAF.corner, lane, subtract(a, centre));
      setVector(leaf + LEAF.edgeU, lane, subtract(b, a));
      setVector(leaf + LEAF.edgeV, lane, subtract(c, a));
      // Of two faces back to back, a ray must meet the one that faces it.
      memory.setFloat32(
        leaf + LEAF.backHandicap + lane * 4,
        flags[triangle] & TWO_SIDED ? 0 : liftOf(scene) / 10,
        true,
      );
      memory.setInt32(leaf + LEAF.triangles + lane * 4, triangle, true);
    });
    return leaf + IS_LEAF;
  }

  function addNode(group: Group, depth: number): number {
    const node = end;
    end += NODE.size;
    const children = childrenOf(group, bounds, depth);
    for (let lane = 0; lane < LANES; lane++) {
      const child = children.at(lane);
      setVector(node + NODE.low, lane, subtract(vectorAt(child?.box ?? EMPTY_BOX, 0), centre), -slack);
      setVector(node + NODE.high, lane, subtract(vectorAt(child?.box ?? EMPTY_BOX, 1), centre), slack);
      if (!child) continue;
      const address = child.triangles.length > LANES ? addNode(child, depth + 1) : addLeaf(child);
      memory.setInt32(node + NODE.children + lane * 4, address, true);
    }
    return node;
  }

  addNode(root, 0);
  return { ...scene, tree: { bytes: new Uint8Array(memory.buffer.slice(0, end)), centre } };
}

/** Splits the largest group, again and again, until there are four. */
function childrenOf(group: Group, bounds: Float32Array, depth: number): Group[] {
  const children = [group];
  while (children.length < LANES) {
    const largest = children
      .filter(({ triangles }) => triangles.length > LANES)
      .sort((a, b) => halfArea(b.box) - halfArea(a.box))
      .at(0);
    if (!largest) break;
    const { triangles } = largest;
    const split = (depth < MAX_CHOSEN_DEPTH && partition(largest, bounds)) || triangles.length >> 1;
    const halves = [triangles.subarray(0, split), triangles.subarray(split)];
    children.splice(children.indexOf(largest), 1, ...halves.map((half) => groupOf(half, bounds)));
  }
  return children;
}

const NO_BINS = Float32Array.from({ length: BINS * BOX }, (_, at) => EMPTY_BOX[at % BOX]);
const binBoxes = NO_BINS.slice();
const binCounts = new Int32Array(BINS);
const costsOfRest = new Float64Array(BINS);
const running = new Float32Array(BOX);

/** Moves the triangles of the best first half to the front and counts them. 0 if they all lie in one place. */
function partition({ triangles }: Group, bounds: Float32Array): number {
  let best = { cost: Infinity, axis: 0, low: 0, perBin: 0, lastBin: -1 };
  for (let axis = 0; axis < 3; axis++) {
    let low = Infinity;
    let high = -Infinity;
    for (let i = 0; i < triangles.length; i++) {
      const middle = middleOf(bounds, triangles[i], axis);
      if (middle < low) low = middle;
      if (middle > high) high = middle;
    }
    if (high <= low) continue;
    const perBin = (BINS * 0.9999) / (high - low);
    binBoxes.set(NO_BINS);
    binCounts.fill(0);
    for (let i = 0; i < triangles.length; i++) {
      const bin = ((middleOf(bounds, triangles[i], axis) - low) * perBin) | 0;
      grow(binBoxes, bin * BOX, bounds, triangles[i] * BOX);
      binCounts[bin]++;
    }

    running.set(EMPTY_BOX);
    for (let bin = BINS - 1, count = 0; bin > 0; bin--) {
      grow(running, 0, binBoxes, bin * BOX);
      costsOfRest[bin - 1] = Math.ceil((count += binCounts[bin]) / LANES) * halfArea(running);
    }
    running.set(EMPTY_BOX);
    for (let bin = 0, count = 0; bin < BINS - 1; bin++) {
      grow(running, 0, binBoxes, bin * BOX);
      const cost = Math.ceil((count += binCounts[bin]) / LANES) * halfArea(running) + costsOfRest[bin];
      if (cost < best.cost) best = { cost, axis, low, perBin, lastBin: bin };
    }
  }

  let split = 0;
  for (let i = 0; i < triangles.length; i++) {
    const triangle = triangles[i];
    if ((((middleOf(bounds, triangle, best.axis) - best.low) * best.perBin) | 0) > best.lastBin) continue;
    triangles[i] = triangles[split];
    triangles[split++] = triangle;
  }
  return split;
}

const middleOf = (bounds: Float32Array, triangle: number, axis: number): number =>
  (bounds[triangle * BOX + axis] + bounds[triangle * BOX + axis + 3]) / 2;
