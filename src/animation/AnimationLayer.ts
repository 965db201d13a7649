import { clamp, lerp, smoothstep } from '../math/scalar';
import { addTravel, BONE, mixPoses, sampleClip } from './pose';
import { secondsOf, type Clip, type Rig } from './Rig';

/** A clip as it plays. Any of this may be changed meanwhile. */
export interface Playback {
  readonly clip: Clip;
  /** A second clip, kept at the same phase, and the share of the pose that is its own. */
  partner: Clip | undefined;
  blend: number;
  /** From 0 at the first frame to 1 at the last. */
  phase: number;
  /** 1 is the clip's own frame rate. Below 0 it runs backwards. */
  speed: number;
  loops: boolean;
  /** If not, the clip is pinned to the spot. */
  keepsRootMotion: boolean;
}

export interface PlayOptions extends Partial<Omit<Playback, 'clip'>> {
  /** Seconds. */
  fade?: number;
}

interface Entry {
  /** With none, it fades to whatever is under the layer. */
  playback: Playback | undefined;
  laps: number;
  age: number;
  fade: number;
}

const DEFAULT_FADE = 0.2;

export const cycleSeconds = ({ clip, partner = clip, blend }: Playback): number =>
  lerp(secondsOf(clip), secondsOf(partner), blend);

export const isFinished = ({ loops, phase, speed }: Playback): boolean => !loops && phase === (speed < 0 ? 0 : 1);

/** Each clip fades in over all that was showing, which plays on. So a fade that is interrupted still does not jump. */
export class AnimationLayer {
  private readonly entries: Entry[] = [];
  private readonly mixed: Float32Array;
  private readonly sampled: Float32Array;
  private readonly second: Float32Array;

  /** It moves the bones from `first` up to `end`. */
  constructor(
    private readonly rig: Rig,
    private readonly first: number,
    private readonly end: number,
  ) {
    [this.mixed, this.sampled, this.second] = [rig.rest.slice(), rig.rest.slice(), rig.rest.slice()];
  }

  get current(): Playback | undefined {
    return this.entries.at(-1)?.playback;
  }

  play(clip: Clip, { fade = DEFAULT_FADE, speed = 1, ...options }: PlayOptions = {}): Playback {
    const defaults = {
      partner: undefined,
      blend: 0,
      phase: speed < 0 ? 1 : 0,
      loops: clip.loops,
      keepsRootMotion: false,
    };
    const playback = { ...defaults, clip, speed, ...options };
    this.entries.push({ playback, laps: 0, age: 0, fade });
    return playback;
  }

  stop(fade = DEFAULT_FADE): void {
    if (this.current) this.entries.push({ playback: undefined, laps: 0, age: 0, fade });
  }

  /** Adds the names of the events that the newest clip passes. */
  advance(seconds: number, events: string[]): void {
    const { entries, current } = this;
    for (const entry of entries) {
      entry.age += seconds;
      const { playback } = entry;
      if (!playback) continue;
      const unwrapped = playback.phase + (seconds * playback.speed) / cycleSeconds(playback);
      if (playback === current && !isFinished(playback)) addEvents(playback, unwrapped, events);
      const laps = playback.loops ? Math.floor(unwrapped) : 0;
      entry.laps += laps;
      playback.phase = clamp(unwrapped - laps, 0, 1);
    }
    const covering = entries.findLastIndex((entry) => strengthOf(entry) === 1);
    if (covering >= 0) entries.splice(0, entries[covering].playback ? covering : covering + 1);
  }

  /** Mixes the layer over a pose. */
  apply(pose: Float32Array): void {
    const { entries, mixed, sampled, first, end } = this;
    if (entries.length === 0) return;
    const [{ playback, laps }] = entries;
    const isAlone = entries.length === 1 && strengthOf(entries[0]) === 1 && (end - first) * BONE === pose.length;
    if (playback && isAlone) return this.sample(pose, playback, laps);
    mixed.set(pose);
    for (const entry of entries) {
      if (entry.playback) this.sample(sampled, entry.playback, entry.laps);
      mixPoses(mixed, mixed, entry.playback ? sampled : pose, strengthOf(entry), first, end);
    }
    pose.set(mixed);
  }

  /** Mixes any measure of a clip just as the poses are mixed. */
  weigh(measure: (clip: Clip, phase: number) => number): number {
    return this.entries.reduce((under, entry) => {
      if (!entry.playback) return under * (1 - strengthOf(entry));
      const { clip, partner, blend, phase } = entry.playback;
      const own = measure(clip, phase);
      return lerp(under, partner ? lerp(own, measure(partner, phase), blend) : own, strengthOf(entry));
    }, 0);
  }

  private sample(out: Float32Array, { clip, partner, blend, phase, keepsRootMotion }: Playback, laps: number): void {
    const { second, rig } = this;
    const times = keepsRootMotion ? laps : -phase;
    const share = partner ? blend : 0;
    const leading = partner && share === 1 ? partner : clip;
    sampleClip(out, leading, phase);
    addTravel(out, rig.bones, leading, times);
    if (!partner || share === 0 || share === 1) return;
    sampleClip(second, partner, phase);
    addTravel(second, rig.bones, partner, times);
    mixPoses(out, out, second, share);
  }
}

const strengthOf = ({ age, fade }: Entry): number => (age >= fade ? 1 : smoothstep(0, fade, age));

/** An event at the phase where a step begins belongs to that step, so that one on the first frame is not lost. */
function addEvents({ clip, partner, blend, phase, loops }: Playback, to: number, events: string[]): void {
  const leading = partner && blend > 0.5 ? partner : clip;
  const way = Math.sign(to - phase);
  const reachesEnd = !loops && (to <= 0 || to >= 1);
  for (const { time, name } of leading.events) {
    const ahead = (time / secondsOf(leading) - phase) * way;
    const first = loops ? ahead - Math.floor(ahead) : ahead;
    if (way === 0 || first < 0) continue;
    const times = loops ? Math.ceil(Math.abs(to - phase) - first) : Number(reachesEnd || first < Math.abs(to - phase));
    for (let count = 0; count < times; count++) events.push(name);
  }
}
