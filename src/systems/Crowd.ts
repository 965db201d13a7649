import type { Actor } from '../actors/Actor';
import { BODY_HEIGHT, BODY_RADIUS } from '../depth/measures';

/** Metres between two bodies that touch. */
const APART = 2 * BODY_RADIUS;
/** Metres. Nobody strides farther in a tick. */
const LONGEST_STRIDE = 0.35;
/** Metres a tick at which bodies that were placed inside one another part. */
const PARTING = 0.02;
/** Metres of overlap put down to rounding. */
const ROUNDING = 1e-4;
const CLEAR_SQUARED = (APART - ROUNDING) * (APART - ROUNDING);
const CELLS_PER_METRE = 1 / 1.25;
const NONE = -1;

/** Keeps bodies out of one another. It only ever shortens or turns a stride, so it cannot squeeze anyone into a wall. */
export class Crowd {
  /** x, y and z of each member, side by side, because a horde's objects are far apart in memory. */
  private places = new Float64Array(0);
  private next = new Int32Array(0);
  /** A grid that wraps round, so that it serves a level of any size. */
  private heads = new Int32Array(0);
  private gridShift = 0;
  private longestStride = 0;
  private near = new Int32Array(0);
  private nearCount = 0;

  gather(members: readonly Actor[]): void {
    if (members.length !== this.next.length) this.resize(members.length);
    this.heads.fill(NONE);
    this.longestStride = 0;
    for (let member = 0; member < members.length; member++) {
      const { position, strideX, strideZ } = members[member];
      const cell = this.cellAt(Math.floor(position[0] * CELLS_PER_METRE), Math.floor(position[2] * CELLS_PER_METRE));
      this.next[member] = this.heads[cell];
      this.heads[cell] = member;
      this.record(member, members[member]);
      this.longestStride = Math.max(this.longestStride, Math.abs(strideX) + Math.abs(strideZ));
    }
    this.longestStride = Math.min(LONGEST_STRIDE, this.longestStride) + PARTING;
  }

  /** Turns a member's stride aside from the bodies that it would walk into. */
  steerClear(member: number, actor: Actor): void {
    this.findNear(member);
    const { places, near } = this;
    for (let index = 0; index < this.nearCount; index++) {
      const fromX = places[member * 3] - places[near[index] * 3];
      const fromZ = places[member * 3 + 2] - places[near[index] * 3 + 2];
      // Two bodies on one spot part along x, by their order.
      const toX = fromX + actor.strideX || (member - near[index]) * ROUNDING;
      const toZ = fromZ + actor.strideZ;
      if (toX * toX + toZ * toZ >= CLEAR_SQUARED) continue;
      const now = Math.sqrt(fromX * fromX + fromZ * fromZ);
      const growth = Math.min(APART, now + PARTING) / Math.sqrt(toX * toX + toZ * toZ) - 1;
      if (growth <= 0) continue;
      actor.strideX += toX * growth;
      actor.strideZ += toZ * growth;
    }
    // Pushes from many sides add up, and must not carry it beyond the bodies that were looked at.
    const lengthSquared = actor.strideX * actor.strideX + actor.strideZ * actor.strideZ;
    if (lengthSquared <= this.longestStride * this.longestStride) return;
    actor.strideX *= this.longestStride / Math.sqrt(lengthSquared);
    actor.strideZ *= this.longestStride / Math.sqrt(lengthSquared);
  }

  /** Accepts where the member last steered now stands, or puts it back if a wall slid it into somebody. */
  acceptOrUndo(member: number, actor: Actor): void {
    const { places, near } = this;
    const { position } = actor;
    for (let index = 0; index < this.nearCount; index++) {
      const other = near[index] * 3;
      const toX = position[0] - places[other];
      const toZ = position[2] - places[other + 2];
      const after = toX * toX + toZ * toZ;
      if (after >= CLEAR_SQUARED) continue;
      const fromX = places[member * 3] - places[other];
      const fromZ = places[member * 3 + 2] - places[other + 2];
      if (after >= fromX * fromX + fromZ * fromZ) continue;
      for (let axis = 0; axis < 3; axis++) position[axis] = places[member * 3 + axis];
      return;
    }
    this.record(member, actor);
  }

  private record(member: number, { position }: Actor): void {
    for (let axis = 0; axis < 3; axis++) this.places[member * 3 + axis] = position[axis];
  }

  private findNear(member: number): void {
    const { places, next, heads, near } = this;
    const x = places[member * 3];
    const z = places[member * 3 + 2];
    // Others are filed under where they began the tick, and either of the two may stride toward the other.
    const reach = APART + 2 * this.longestStride;
    const lastColumn = Math.floor((x + reach) * CELLS_PER_METRE);
    const lastRow = Math.floor((z + reach) * CELLS_PER_METRE);
    let count = 0;
    for (let row = Math.floor((z - reach) * CELLS_PER_METRE); row <= lastRow; row++) {
      for (let column = Math.floor((x - reach) * CELLS_PER_METRE); column <= lastColumn; column++) {
        for (let other = heads[this.cellAt(column, row)]; other !== NONE; other = next[other]) {
          const offX = places[other * 3] - x;
          const offZ = places[other * 3 + 2] - z;
          if (offX * offX + offZ * offZ > reach * reach || other === member) continue;
          if (Math.abs(places[other * 3 + 1] - places[member * 3 + 1]) < BODY_HEIGHT) near[count++] = other;
        }
      }
    }
    this.nearCount = count;
  }

  private cellAt(column: number, row: number): number {
    const mask = (1 << this.gridShift) - 1;
    return ((row & mask) << this.gridShift) | (column & mask);
  }

  private resize(members: number): void {
    this.places = new Float64Array(members * 3);
    this.next = new Int32Array(members);
    this.near = new Int32Array(members);
    this.gridShift = 3;
    while (1 << (2 * this.gridShift) < 2 * members) this.gridShift++;
    this.heads = new Int32Array(1 << (2 * this.gridShift));
  }
}
