import type { LevelObject } from '../actors/LevelObject';
import type { World } from '../actors/World';
import { approach } from '../math/scalar';
import { TICK } from '../math/time';
import type { Playback } from './AnimationLayer';
import { Animator } from './Animator';
import type { Character } from './Character';
import { clipTime } from './clipTiming';
import type { Handling } from './Direction';
import { isThrownBack, workOf } from './grips';
import { secondsOf, type Clip } from './Rig';
import type { Skeleton } from './Skeleton';

/** Seconds: between two clips, and for a lever to go over when no hand is seen to throw it. */
const SECONDS = { fade: 0.2, thrown: 0.25 };

/** Poses an object whose model has clips: a prop's idle, a script's clip, or one named as the clip that works it. */
export class ObjectAnimator {
  private readonly animator: Animator;
  private playback: Playback | undefined;
  private tick: number | undefined;

  private constructor(
    private readonly object: LevelObject,
    private readonly character: Character,
    private readonly quirk: number,
  ) {
    this.animator = new Animator(character.rig);
  }

  static of(object: LevelObject, character: Character, quirk: number): ObjectAnimator | undefined {
    const canMove = object.behaviour === 'prop' ? character.rig.clips.length > 0 : workClipOf(object, character);
    return canMove ? new ObjectAnimator(object, character, quirk) : undefined;
  }

  /** Nothing, if it is as it was last posed. */
  pose({ tick, flags }: World, handling: Handling | undefined): Skeleton | undefined {
    if (tick === this.tick) return undefined;
    const { object, character, animator } = this;
    const { playing } = object;
    const isFirst = this.tick === undefined;
    const seconds = Math.max(0, tick - (this.tick ?? tick)) * TICK;
    this.tick = tick;
    const cued = playing && character.clipNamed(playing.name);
    const handled = handling && character.clipNamed(handling.clip);
    const worked = workClipOf(object, character);
    const clip = cued ?? handled ?? worked ?? character.clip('idle');
    if (!clip) animator.body.stop(SECONDS.fade);
    else if (clip !== animator.body.current?.clip)
      this.playback = animator.body.play(clip, {
        fade: isFirst ? 0 : SECONDS.fade,
        speed: 0,
        keepsRootMotion: !clip.loops,
      });
    animator.advance(seconds);
    const { playback } = this;
    if (!clip || !playback) return playback && animator.pose();

    const length = secondsOf(clip);
    if (cued)
      playback.phase = clipTime(cued, (tick - (playing.began ?? 0)) * TICK + (playing.began ? 0 : length)) / length;
    else if (object.behaviour === 'lever') {
      const pulled = handling?.pulled ?? 1;
      const goal = isThrownBack(object, flags) ? 1 - pulled : pulled;
      playback.phase = handling || isFirst ? goal : approach(playback.phase, goal, seconds / SECONDS.thrown);
    } else if (handled) playback.phase = handled.loops ? (handling.time / length) % 1 : handling.pulled;
    else if (!worked) playback.phase = ((tick * TICK) / length + this.quirk) % 1;
    return animator.pose();
  }
}

function workClipOf(object: LevelObject, character: Character): Clip | undefined {
  const work = workOf(object);
  return work && character.clipNamed(work.clip);
}
