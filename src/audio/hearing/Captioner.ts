import { ticksIn } from '../../math/time';
import { hasText } from '../../text';
import type { Cue, Loop, Placed, HeardSide } from '../cues';

export type ShowCaption = (textKey: string, side?: HeardSide) => void;

/** A sound's caption is the text of this key, if there is one. Every kind of door shares two. */
const keyOf = (name: string): string => `sounds.${name.replace(/^.*-(?=door-(open|close)$)/, '')}`;

/** For those that are captioned only when they come from somewhere: the player has not made them. */
const CAPTIONS_IF_PLACED = new Map<string, string>([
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
  private readonly shownAt = new Map<string, number>();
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
    const key = hasText(keyOf(name)) ? keyOf(name) : position && CAPTIONS_IF_PLACED.get(name);
    if (!key) return;
    const rest = name.endsWith('-wind-up') ? REST.warning : name === 'heartbeat' ? REST.heartbeat : REST.usual;
    // Loading a save can turn the clock back.
    if (Math.abs(tick - (this.shownAt.get(key) ?? -Infinity)) < rest) return;
    this.shownAt.set(key, tick);
    this.show(key, side ?? (Math.abs(pan) < PANNED ? undefined : pan > 0 ? 'right' : 'left'));
  }
}
