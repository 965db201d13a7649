import { identity } from '../../animation/affine';
import { Animator } from '../../animation/Animator';
import type { Playback } from '../../animation/AnimationLayer';
import type { Clip } from '../../animation/Rig';
import { radians } from '../../math/angle';
import { boundsOf } from '../../math/bounds';
import { about } from '../../math/quaternion';
import { TICK } from '../../math/time';
import { distance, mix, type Vec3 } from '../../math/vector';
import type { Figure } from '../../view/Figure';
import { PLAIN_DAYLIGHT } from '../../view/meshState';
import type { ModelLibrary, StagedModel } from '../../view/ModelLibrary';

/** The viewer's controls. Clips and bones are indices into the rig, and -1 is none. */
export interface Settings {
  clip: number;
  partner: number;
  blend: number;
  upperBody: number;
  speed: number;
  backwards: boolean;
  loops: boolean;
  keepsRootMotion: boolean;
  showsSkeleton: boolean;
  bone: number;
  /** Degrees. */
  yaw: number;
  pitch: number;
  roll: number;
}

/** A model on show, which does what the controls say. */
export class ViewedModel {
  readonly animator: Animator;
  readonly figure: Figure;
  readonly settings: Settings;
  /** As it first stands. */
  readonly middle: Vec3;
  readonly size: number;
  playback: Playback | undefined;
  lastEvent = '';

  constructor(
    private readonly models: ModelLibrary,
    readonly model: StagedModel,
  ) {
    const { character } = model;
    this.animator = new Animator(character.rig, character.spine);
    this.figure = models.place(model, null, false);
    this.figure.cube.set(PLAIN_DAYLIGHT);
    this.settings = {
      clip: Math.max(character.rig.clips.indexOf(character.idle), Math.min(0, character.rig.clips.length - 1)),
      partner: -1,
      blend: 0,
      upperBody: -1,
      speed: 1,
      backwards: false,
      loops: true,
      keepsRootMotion: false,
      showsSkeleton: false,
      bone: character.head ?? 0,
      yaw: 0,
      pitch: 0,
      roll: 0,
    };
    this.restart(0);
    const { low, high } = boundsOf(this.animator.pose().hull());
    this.middle = mix(low, high, 0.5);
    this.size = distance(low, high) || 1;
    this.figure.cut(this.animator.skeleton);
  }

  /** Plays the chosen clips from their start. */
  restart(fade?: number): void {
    const { animator, settings } = this;
    const [clip, upper] = [this.clipAt(settings.clip), this.clipAt(settings.upperBody)];
    const options = { fade, speed: settings.backwards ? -1 : 1 };
    if (!clip) animator.body.stop(fade);
    this.playback = clip && animator.body.play(clip, options);
    if (upper) animator.upperBody.play(upper, options);
    else animator.upperBody.stop(fade);
    this.lastEvent = '';
  }

  /** With no bone, it is held as a weapon is. */
  attach(object: StagedModel | undefined, bone: number | undefined): void {
    const joint = bone === undefined ? this.model.character.grip : { bone, offset: identity() };
    this.figure.attach(
      object && joint && { figure: this.models.place(object, null, false), joint, point: object.grip },
    );
    this.figure.cut(this.animator.skeleton);
  }

  tick(): void {
    const { animator, settings, playback } = this;
    const { blend, loops, keepsRootMotion, bone } = settings;
    const speed = settings.backwards ? -settings.speed : settings.speed;
    if (playback)
      Object.assign(playback, { partner: this.clipAt(settings.partner), blend, speed, loops, keepsRootMotion });
    if (animator.upperBody.current) Object.assign(animator.upperBody.current, { speed, loops });
    this.lastEvent = animator.advance(TICK).at(-1) ?? this.lastEvent;
    const skeleton = animator.pose();
    skeleton.turn(bone, about([0, 0, 1], radians(settings.roll)));
    skeleton.turn(bone, about([-1, 0, 0], radians(settings.pitch)));
    skeleton.turn(bone, about([0, 1, 0], radians(settings.yaw)));
    this.figure.pose(skeleton);
  }

  dispose(): void {
    this.figure.node.dispose();
  }

  private clipAt(index: number): Clip | undefined {
    return index < 0 ? undefined : this.model.character.rig.clips[index];
  }
}
