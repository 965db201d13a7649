import { TICK } from '../math/time';
import { distance } from '../math/vector';
import type { AnimationLayer, Playback } from './AnimationLayer';
import { clipTime, timeOf } from './clipTiming';
import type { Performer } from './Performer';
import { secondsOf, type Clip } from './Rig';
import { Skeleton } from './Skeleton';

const FADE = { in: 0.3, out: 0.35 };
/** How much faster than usual the last breath of a held pose goes, once it is no longer wanted. */
const HURRY = 4;
/** Metres that a clip must carry the body for its feet to be let off the floor. */
const CARRIED = 0.35;

/** A clip that is asked for. Times are seconds, and `began` tells one cue from the next. */
export interface Cue {
  name: string;
  began: number;
  elapsed: number;
  total?: number;
}

/** Plays cues: with the whole body while it stands, and from the spine up while it moves. */
export class CuedClip {
  clip: Clip | undefined;
  /** Seconds into it. */
  time = 0;
  /** It ends up a ladder or in a seat. */
  carriesAway = false;
  private began: number | undefined;
  private readonly playbacks = new Map<AnimationLayer, Playback>();

  constructor(private readonly performer: Performer) {}

  /** Says whether it has the whole body. */
  tick(cue: Cue | undefined): boolean {
    const { character, animator, isMoving, isTurning, age } = this.performer;
    const wanted = cue && character.clipNamed(cue.name);
    if (cue && wanted) {
      if (wanted !== this.clip || cue.began !== this.began) this.begin(wanted, cue.began);
      this.time = clipTime(wanted, cue.elapsed, cue.total);
    } else if (this.clip) this.playOut(this.clip, isMoving);
    const { clip } = this;
    if (!clip) return false;
    const isStill = !isMoving && !isTurning;
    const layers = [
      ...(isStill ? [animator.body] : []),
      ...(character.spine === undefined ? [] : [animator.upperBody]),
    ];
    for (const layer of layers) {
      const known = this.playbacks.get(layer);
      const options = { fade: age === 0 ? 0 : FADE.in, speed: 0, loops: false, keepsRootMotion: !clip.loops };
      const playback = known && known === layer.current ? known : layer.play(clip, options);
      // Short of the end, or whoever else plays clips would take it to be over.
      playback.phase = Math.min(this.time / secondsOf(clip), 1 - 1e-6);
      this.playbacks.set(layer, playback);
    }
    return isStill;
  }

  stop(): void {
    const { animator } = this.performer;
    if (!this.clip) return;
    if (animator.upperBody.current?.clip === this.clip) animator.upperBody.stop(FADE.out);
    if (animator.body.current?.clip === this.clip) this.performer.idle(FADE.out);
    this.clip = undefined;
    this.carriesAway = false;
  }

  private begin(clip: Clip, began: number): void {
    const { rig, spine = 0 } = this.performer.character;
    const [first, last] = [0, clip.frames.length - 1].map((at) =>
      new Skeleton(rig).set(clip.frames[at]).positionOf(spine),
    );
    this.carriesAway = !clip.loops && distance(first, last) > CARRIED;
    this.clip = clip;
    this.began = began;
    this.playbacks.clear();
  }

  /** One that holds a pose comes out of it by its own way. */
  private playOut(clip: Clip, isMoving: boolean): void {
    const [hold = 0, resume] = [timeOf(clip, 'hold'), timeOf(clip, 'resume')];
    if (resume === undefined || isMoving || this.time < hold || this.time >= secondsOf(clip)) return this.stop();
    this.time += TICK * (this.time < resume ? HURRY : 1);
  }
}
