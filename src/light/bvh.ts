// A bounding-volume tree, split by the surface-area heuristic.

/** A node holds the boxes of both its children (low x, y, z, then high), then what each child is. */
export const NODE_LENGTH = 16;
export const BOX_LENGTH = 6;
export const CHILDREN = 12;
/** A child of 0 or more is a node's offset. A leaf is `~(first << LEAF_BITS | count)`, in terms of `order`. */
export const LEAF_BITS = 3;

const MAX_LEAF = 4;
const BINS = 16;
/** Visiting a node, against testing a triangle. */
const NODE_COST = 1.2;
/** Below this, nodes are halved whatever the cost, which bounds a ray's stack. */
const MAX_CHOSEN_DEPTH = 48;
export const MAX_DEPTH = MAX_CHOSEN_DEPTH + 32;

export interface Bvh {
  boxes: Float32Array;
  /** The same memory as `boxes`. */
  children: Int32Array;
  /** Triangles, in the order that the leaves hold them. */
  order: Uint32Array;
}

const emptyBox = (): number[] => [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];

function grow(box: number[], from: ArrayLike<number>, low: number, high: number): void {
  for (let axis = 0; axis < 3; axis++) {
    if (from[low + axis] < box[axis]) box[axis] = from[low + axis];
    if (from[high + axis] > box[axis + 3]) box[axis + 3] = from[high + axis];
  }
}

function halfArea(box: number[]): number {
  const x = box[3] - box[0];
  const y = box[4] - box[1];
  const z = box[5] - box[2];
  return x < 0 ? 0 : x * y + y * z + z * x;
}

/** `positions` holds nine numbers a triangle; only those in `chosen` go in the tree. */
export function buildBvh(positions: Float32Array, chosen: readonly number[]): Bvh {
  const order = Uint32Array.from(chosen);
  const bounds = new Float32Array((positions.length / 9) * BOX_LENGTH);
  for (const triangle of order) {
    const box = emptyBox();
    for (let at = triangle * 9; at < triangle * 9 + 9; at += 3) grow(box, positions, at, at);
    bounds.set(box, triangle * BOX_LENGTH);
  }

  const boxes = new Float32Array((order.length + 1) * NODE_LENGTH);
  const children = new Int32Array(boxes.buffer);
  let end = 0;

  function addNode(first: number, middle: number, last: number, depth: number): number {
    const node = end;
    end += NODE_LENGTH;
    addChild(node, 0, first, middle, depth);
    addChild(node, 1, middle, last, depth);
    return node;
  }

  function addChild(node: number, side: number, first: number, last: number, depth: number): void {
    const members = order.subarray(first, last);
    const box = emptyBox();
    for (const triangle of members) grow(box, bounds, triangle * BOX_LENGTH, triangle * BOX_LENGTH + 3);
    boxes.set(box, node + side * BOX_LENGTH);
    let split = depth < MAX_CHOSEN_DEPTH && members.length > 1 ? partition(members, bounds, box) : 0;
    if (split === 0 && members.length > MAX_LEAF) split = members.length >> 1;
    children[node + CHILDREN + side] =
      split > 0 ? addNode(first, first + split, last, depth + 1) : ~((first << LEAF_BITS) | members.length);
  }

  addNode(0, order.length, order.length, 0);
  return { boxes, children, order };
}

/** Moves the members of the better first child to the front and counts them. 0 if no split is worth making. */
function partition(members: Uint32Array, bounds: Float32Array, box: number[]): number {
  const centre = (triangle: number, axis: number): number =>
    bounds[triangle * BOX_LENGTH + axis] + bounds[triangle * BOX_LENGTH + axis + 3];
  const binCount = Math.min(BINS, members.length * 2);
  let bestCost = members.length > MAX_LEAF ? Infinity : (members.length - NODE_COST) * halfArea(box);
  let goesFirst: ((triangle: number) => boolean) | undefined;

  for (let axis = 0; axis < 3; axis++) {
    let low = Infinity;
    let high = -Infinity;
    for (const triangle of members) {
      low = Math.min(low, centre(triangle, axis));
      high = Math.max(high, centre(triangle, axis));
    }
    if (high <= low) continue;
    const binOf = (triangle: number): number =>
      Math.min(binCount - 1, Math.floor(((centre(triangle, axis) - low) / (high - low)) * binCount));
    const bins = Array.from({ length: binCount }, () => ({ box: emptyBox(), count: 0, costOfRest: 0 }));
    for (const triangle of members) {
      const bin = bins[binOf(triangle)];
      grow(bin.box, bounds, triangle * BOX_LENGTH, triangle * BOX_LENGTH + 3);
      bin.count++;
    }

    const rest = emptyBox();
    for (let bin = binCount - 1, count = 0; bin > 0; bin--) {
      grow(rest, bins[bin].box, 0, 3);
      count += bins[bin].count;
      bins[bin - 1].costOfRest = count * halfArea(rest);
    }
    const start = emptyBox();
    for (let bin = 0, count = 0; bin < binCount - 1; bin++) {
      grow(start, bins[bin].box, 0, 3);
      count += bins[bin].count;
      const cost = count * halfArea(start) + bins[bin].costOfRest;
      if (cost >= bestCost) continue;
      bestCost = cost;
      goesFirst = (triangle) => binOf(triangle) <= bin;
    }
  }

  let split = 0;
  for (let i = 0; goesFirst && i < members.length; i++) {
    const triangle = members[i];
    if (!goesFirst(triangle)) continue;
    members[i] = members[split];
    members[split++] = triangle;
  }
  return split;
}
