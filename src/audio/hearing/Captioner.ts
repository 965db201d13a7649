import { ticksIn } from '../../math/time';
import type { sounds } from '../../ui/text/en/sounds';
import { VOICES, type BuiltInSound } from '../../world/schema/soundNames';
import type { Cue, Loop, Placed, Side } from '../cues';

type Key = keyof typeof sounds;
export type ShowCaption = (textKey: Key, side?: Side) => void;

/** Those whose caption has their own name. What she does herself, in plain view, has none. */
const PLAIN = [
  ...(['sting', 'knocking', 'glass', 'telephone', 'bell', 'piano', 'scream', 'creak', 'slam', 'splash'] as const),
  ...(['thunder', 'music-box', 'wheels', 'foghorn', 'whisper', 'pipes', 'buoy', 'heartbeat', 'dry-fire'] as const),
  ...(['radio-static', 'tide', 'lift', 'pump', 'clock', 'pursuit', 'dread', 'safe', 'battering'] as const),
] satisfies BuiltInSound[];
const CAPTIONED_CRIES = ['idle', 'alert', 'wind-up', 'step'] as const;

const CAPTIONS = new Map<string, Key>([
  ...PLAIN.map((name) => [name, `sounds.${name}`] as const),
  ...VOICES.flatMap((voice) => CAPTIONED_CRIES.map((cry) => [`${voice}-${cry}`, `sounds.${voice}-${cry}`] as const)),
  ['door-open', 'sounds.door-open'],
  ['iron-door-open', 'sounds.door-open'],
  ['door-close', 'sounds.door-close'],
  ['iron-door-close', 'sounds.door-close'],
]);

/** For those that are captioned only when they come from somewhere: she has not made them herself. */
const CAPTIONS_IF_PLACED = new Map<string, Key>([
  ['wade', 'sounds.wading'],
  ['step-water', 'sounds.wading'],
  ['bite', 'sounds.feeding'],
]);

/** Fainter than this, a hearing player would not notice it either. */
const FAINTEST = 0.1;
/** How long a caption is not repeated. A warning always is. */
const REST = { usual: ticksIn(7), heartbeat: ticksIn(30), warning: ticksIn(0.5) };
/** The pan beyond which the static is to one side. */
const PANNED = 0.4;

/** Puts into words the sounds that tell a player something. */
export class Captioner {
  private readonly shownAt = new Map<Key, number>();
  private looping = new Set<string>();

  constructor(private readonly show: ShowCaption) {}

  cues(tick: number, cues: Placed<Cue>[]): void {
    for (const cue of cues) if (cue.gain >= FAINTEST) this.caption(tick, cue);
  }

  /** A loop is captioned as it comes into earshot. */
  loops(tick: number, loops: Placed<Loop>[]): void {
    const heard = loops.filter(({ gain }) => gain >= FAINTEST);
    for (const loop of heard) if (!this.looping.has(loop.name)) this.caption(tick, loop);
    this.looping = new Set(heard.map(({ name }) => name));
  }

  private caption(tick: number, { name, position, side, pan }: Placed<Cue>): void {
    const key = CAPTIONS.get(name) ?? (position && CAPTIONS_IF_PLACED.get(name));
    if (!key) return;
    const rest = name.endsWith('-wind-up') ? REST.warning : name === 'heartbeat' ? REST.heartbeat : REST.usual;
    // Loading a save can turn the clock back.
    if (Math.abs(tick - (this.shownAt.get(key) ?? -Infinity)) < rest) return;
    this.shownAt.set(key, tick);
    this.show(key, side ?? (Math.abs(pan) < PANNED ? undefined : pan > 0 ? 'right' : 'left'));
  }
}
