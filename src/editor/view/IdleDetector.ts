import { ticksIn } from '../../math/time';
import type { Stage } from '../../view/Stage';

/** Time for the view to glide to a new subject. */
const SETTLING_TICKS = ticksIn(0.7);

/** Tells when the 3D view has come to rest. Not drawing it then leaves the machine to the lighting. */
export class IdleDetector {
  private ticksLeft = SETTLING_TICKS;
  private seen: unknown[] = [];

  constructor(private readonly stage: Stage) {}

  get isStill(): boolean {
    return this.ticksLeft === 0;
  }

  /** `causes` is all that the picture depends on. */
  tick(causes: unknown[]): void {
    const { canvas, scene, post } = this.stage;
    const now = [...causes, canvas.clientWidth, canvas.clientHeight, document.hidden];
    const isSame = now.every((cause, index) => cause === this.seen[index]);
    // Shaders compile in the background, and what is not ready is not drawn.
    const isWaiting = this.ticksLeft === 1 && !(scene.isReady(true) && post.isReady);
    this.ticksLeft = isSame && !isWaiting ? Math.max(0, this.ticksLeft - 1) : SETTLING_TICKS;
    this.seen = now;
  }
}
