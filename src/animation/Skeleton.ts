import { NO_PARENT } from '../formats/rigged';
import type { Quaternion } from '../math/quaternion';
import type { Vec3 } from '../math/vector';
import { columnOf, identity, MATRIX, multiplyInto, setRotation, transform } from './affine';
import { BONE, ROTATION, SCALE, TRANSLATION } from './pose';
import type { Joint, Rig } from './Rig';

const local = identity();
const change = identity();

/** Where a rig's bones are. Any of them can be turned in these common axes, whatever its own happen to be. */
export class Skeleton {
  readonly matrices: Float32Array;

  constructor(readonly rig: Rig) {
    this.matrices = new Float32Array(rig.bones.length * MATRIX);
    this.set(rig.rest);
  }

  set(pose: Float32Array, heading = 0): this {
    const { matrices } = this;
    const { bones } = this.rig;
    setRotation(change, 0, Math.sin(heading / 2), 0, Math.cos(heading / 2));
    change[3] = change[7] = change[11] = 0;
    for (let bone = 0; bone < bones.length; bone++) {
      const at = bone * BONE;
      setRotation(
        local,
        pose[at + ROTATION],
        pose[at + ROTATION + 1],
        pose[at + ROTATION + 2],
        pose[at + ROTATION + 3],
      );
      for (let row = 0; row < 3; row++) {
        local[row * 4] *= pose[at + SCALE];
        local[row * 4 + 1] *= pose[at + SCALE + 1];
        local[row * 4 + 2] *= pose[at + SCALE + 2];
        local[row * 4 + 3] = pose[at + TRANSLATION + row];
      }
      const { parent } = bones[bone];
      if (parent === NO_PARENT) multiplyInto(matrices, bone * MATRIX, change, 0, local, 0);
      else multiplyInto(matrices, bone * MATRIX, matrices, parent * MATRIX, local, 0);
    }
    return this;
  }

  positionOf(bone: number): Vec3 {
    return columnOf(this.matrices, bone * MATRIX, 3);
  }

  pointOn(bone: number, point: Vec3): Vec3 {
    return transform(this.matrices, bone * MATRIX, point);
  }

  /** Writes where a joint is. */
  locate({ bone, offset }: Joint, out: Float32Array = identity(), at = 0): Float32Array {
    multiplyInto(out, at, this.matrices, bone * MATRIX, offset, 0);
    return out;
  }

  hull(): Vec3[] {
    return this.rig.hull.map(({ bone, point }) => this.pointOn(bone, point));
  }

  /** Turns a bone, with all that hangs from it. */
  turn(bone: number, rotation: Quaternion, pivot = this.positionOf(bone)): void {
    this.turnRun(bone, this.rig.bones[bone].end, rotation, pivot);
  }

  turnRun(first: number, end: number, rotation: Quaternion, pivot: Vec3): void {
    const { matrices } = this;
    setRotation(change, rotation[0], rotation[1], rotation[2], rotation[3]);
    for (let row = 0; row < 3; row++) {
      const at = row * 4;
      change[at + 3] = pivot[row] - change[at] * pivot[0] - change[at + 1] * pivot[1] - change[at + 2] * pivot[2];
    }
    for (let at = first * MATRIX; at < end * MATRIX; at += MATRIX) multiplyInto(matrices, at, change, 0, matrices, at);
  }

  turnAll(rotation: Quaternion, pivot: Vec3 = [0, 0, 0]): void {
    this.turnRun(0, this.rig.bones.length, rotation, pivot);
  }

  moveAll(by: Vec3): void {
    const { matrices } = this;
    for (let at = 0; at < matrices.length; at += MATRIX) {
      matrices[at + 3] += by[0];
      matrices[at + 7] += by[1];
      matrices[at + 11] += by[2];
    }
  }

  /** Shrinks a bone, and all that hangs from it, to a point. */
  hide(bone: number): void {
    const [x, y, z] = this.positionOf(bone);
    const point = [0, 0, 0, x, 0, 0, 0, y, 0, 0, 0, z];
    for (let each = bone; each < this.rig.bones[bone].end; each++) this.matrices.set(point, each * MATRIX);
  }
}
