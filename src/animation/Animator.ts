import { AnimationLayer } from './AnimationLayer';
import type { Rig } from './Rig';
import { Skeleton } from './Skeleton';

/** Plays clips on one copy of a rig. After `pose`, bones of the skeleton may be turned on top of them. */
export class Animator {
  readonly body: AnimationLayer;
  /** Overrides the body from the spine up. */
  readonly upperBody: AnimationLayer;
  readonly skeleton: Skeleton;
  private readonly mixed: Float32Array;

  /** With no `spine`, the upper body is the whole. */
  constructor(
    private readonly rig: Rig,
    spine?: number,
  ) {
    this.body = new AnimationLayer(rig, 0, rig.bones.length);
    this.upperBody = new AnimationLayer(rig, spine ?? 0, spine === undefined ? rig.bones.length : rig.bones[spine].end);
    this.skeleton = new Skeleton(rig);
    this.mixed = rig.rest.slice();
  }

  /** Returns the names of the events that were passed. */
  advance(seconds: number): string[] {
    const events: string[] = [];
    this.body.advance(seconds, events);
    this.upperBody.advance(seconds, events);
    return events;
  }

  /** `adjust` may change the mixed pose, bone by bone. */
  pose(heading = 0, adjust?: (pose: Float32Array) => void): Skeleton {
    const { mixed } = this;
    mixed.set(this.rig.rest);
    this.body.apply(mixed);
    this.upperBody.apply(mixed);
    adjust?.(mixed);
    return this.skeleton.set(mixed, heading);
  }
}
