import { approach, clamp, lerp } from '../math/scalar';
import type { ClipRole } from '../schema/models';
import type { Character } from './Character';
import { cycleSeconds, type AnimationLayer, type Playback } from './AnimationLayer';
import { secondsOf, type Clip } from './Rig';

export type GaitRole = 'walk' | 'run' | 'back' | 'push';

/** What stands in for a missing gait. One that goes the wrong way is played backwards. */
const STAND_INS: Record<GaitRole, ClipRole[]> = {
  walk: ['walk', 'limp', 'run'],
  run: ['run', 'walk', 'limp'],
  back: ['back', 'walk', 'limp', 'run'],
  push: ['push', 'walk', 'limp', 'run'],
};
/** Metres a second, for a clip with neither root motion nor feet to tell by. */
const USUAL_SPEED = { run: 3.6, other: 1.4 };
/** A gait begins with one foot under the body and the other passing it: the nearest that it comes to standing. */
const FIRST_PHASE = 0.27;
/** Strides are shortened or lengthened between these shares of the clip's own. Walkers' differ by `spread`. */
const STRIDE = { least: 0.5, most: 1.1, spread: 0.2, ease: 0.15 };
/** In a tick. */
const LIMP_CHANGE = 0.03;
const FADE = { starting: 0.15, changing: 0.22 };

/** Plays a walk or a run at the pace that the body really moves. */
export class Gait {
  /** The length of a stride, as a share of the clip's own. */
  stride = 1;
  private playback: Playback | undefined;

  /** `quirk` puts a walker out of step with others, and shortens its stride so that it stays so. */
  constructor(
    private readonly character: Character,
    private readonly layer: AnimationLayer,
    private readonly quirk: number,
  ) {}

  get isPlaying(): boolean {
    return this.playback !== undefined && this.playback === this.layer.current;
  }

  /** Whichever of walking and running is nearer to a speed. */
  roleFor(speed: number): GaitRole {
    const [walk, run] = [this.clipFor('walk'), this.clipFor('run')];
    if (!walk || !run) return 'walk';
    const margin = this.isPlaying && this.playback?.clip === run ? 0.85 : 1.1;
    return speed > margin * Math.sqrt(this.speedOf(walk) * this.speedOf(run)) ? 'run' : 'walk';
  }

  /**
   * Says whether the model has any clip to move with. `care` is the share taken off each stride, `limp` that clip's
   * share of the pose, and `chosen` a clip in place of the role's.
   */
  play(role: GaitRole, speed: number, care: number, limp: number, chosen?: Clip): boolean {
    const { character, layer, quirk } = this;
    const clip = chosen ?? this.clipFor(role);
    if (!clip) return false;
    const carried = this.isPlaying ? this.playback : undefined;
    const phase = carried?.phase ?? (FIRST_PHASE + quirk) % 1;
    const fade = carried ? FADE.changing : FADE.starting;
    const playback = carried?.clip === clip ? carried : layer.play(clip, { phase, fade, loops: true, blend: limp });
    this.playback = playback;
    const partner = character.clip('limp') ?? clip;
    playback.partner = partner;
    playback.blend = approach(playback.blend, limp, LIMP_CHANGE);

    const [own, other] = [clip, partner].map((each) => this.speedOf(each) * secondsOf(each));
    const clipSpeed = lerp(own, other, playback.blend) / cycleSeconds(playback);
    // People change speed by stride and by beat about equally.
    const wanted = Math.sqrt(speed / clipSpeed) * (1 - STRIDE.spread * quirk) * (1 - care);
    if (character.legs.length > 0)
      this.stride = lerp(this.stride, clamp(wanted, STRIDE.least, STRIDE.most), STRIDE.ease);
    const goesBack = clip === character.clip('back') || clip.travel.z < 0;
    const way = (role === 'back') === goesBack ? 1 : -1;
    playback.speed = (way * speed) / (clipSpeed * this.stride);
    return true;
  }

  /** For a tick in which something else is playing. */
  rest(): void {
    this.stride = lerp(this.stride, 1, STRIDE.ease);
    if (this.playback) this.playback.speed /= 2;
  }

  private clipFor(role: GaitRole): Clip | undefined {
    return STAND_INS[role].map((each) => this.character.clip(each)).find((clip) => clip !== undefined);
  }

  private speedOf(clip: Clip): number {
    return this.character.footworkOf(clip).speed || USUAL_SPEED[clip === this.character.clip('run') ? 'run' : 'other'];
  }
}
