import type { Walker } from '../actors/Person';
import type { DepthMap } from '../depth/DepthMap';
import { approach } from '../math/scalar';
import { TICK } from '../math/time';
import type { Animator } from './Animator';
import type { Character } from './Character';
import { Fall } from './Fall';
import { secondsOf, type Clip } from './Rig';
import type { Skeleton } from './Skeleton';

/** Seconds: for a model with no clip to fall by, to fade from standing, and to sink from near the floor. */
const SECONDS = { topple: 0.7, fade: 0.12, sink: 0.4 };
/** The share of its getting up by which a body is back where it stood. */
const RETURNED = 0.6;

export interface Descent {
  /** A fall on the face can be got up from. */
  role: 'die' | 'fall';
  /** How far through the clip it begins: 0 from standing, and 1 from flat on the floor. */
  from: number;
  /** It lay there before it was first seen. */
  isOld: boolean;
}

/** A body's way to the floor, and back up. */
export class Lying {
  /** From 0 on its feet to 1 when it lies still. */
  progress = 0;
  isDown = false;
  private seconds = 1;
  private fall: Fall | undefined;
  private clip: Clip | undefined;

  constructor(
    private readonly character: Character,
    private readonly animator: Animator,
  ) {}

  goDown(map: DepthMap, actor: Walker, { role, from, isOld }: Descent): void {
    const { character, animator } = this;
    const clip = (this.clip = character.clip(role) ?? character.clip('die'));
    const phase = isOld ? 1 : Math.max(from, this.progress);
    const fade = isOld ? 0 : phase > 0 ? SECONDS.sink : SECONDS.fade;
    this.fall = new Fall(character, clip, map, actor);
    this.isDown = true;
    if (isOld) this.progress = 1;
    const left = Math.max(fade, (1 - phase) * (clip ? secondsOf(clip) : SECONDS.topple));
    this.seconds = left / Math.max(1 - this.progress, TICK);
    animator.upperBody.stop(fade);
    const playing = clip ? { phase } : { speed: 0 };
    animator.body.play(clip ?? character.idle, { ...playing, fade, loops: false, keepsRootMotion: true });
  }

  /** For a body that is on the floor already, and has no clip to sink by. */
  stayPut(): void {
    this.isDown = true;
    this.progress = 1;
    this.fall = this.clip = undefined;
  }

  /** With no clip to get up by, its fall is played backwards. With no time, it is about to crawl. */
  getUp(seconds: number): void {
    const { character, animator, clip } = this;
    this.isDown = false;
    this.seconds = seconds === 0 ? SECONDS.sink : RETURNED * seconds;
    if (!clip || seconds === 0) return;
    const own = clip === character.clip('fall') ? character.clip('get-up') : undefined;
    const speed = own ? secondsOf(own) / seconds : -secondsOf(clip) / seconds;
    animator.body.play(own ?? clip, { speed, loops: false, keepsRootMotion: true });
  }

  advance(): void {
    this.progress = approach(this.progress, Number(this.isDown), TICK / this.seconds);
  }

  apply(skeleton: Skeleton, heading: number, above: number): void {
    if (this.progress > 0) this.fall?.apply(skeleton, heading, above, this.progress);
  }
}
