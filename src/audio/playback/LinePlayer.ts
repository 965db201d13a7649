import type { Line, Placed, Speech } from '../cues';
import type { Mixer } from './Mixer';
import type { Voice } from './Voice';

/** Lines are seldom said twice, so only the latest few are kept. */
const MOST_KEPT = 16;
/** Seconds. A line that is ready within `grace` is played whole, and a later one is joined where it has got to. */
const SECONDS = { grace: 0.12, cut: 0.05, join: 0.02 };

/** Plays lines of speech, in step with the world: they stop when it does, and go on from the same place. */
export class LinePlayer {
  private readonly buffers = new Map<string, AudioBuffer | undefined>();
  private readonly playing = new Map<string, Voice>();
  private lines: Placed<Line>[] = [];

  constructor(
    private readonly context: BaseAudioContext,
    private readonly mixer: Mixer,
    private readonly make: (speech: Speech) => Promise<AudioBuffer>,
  ) {}

  prepare(speeches: Speech[]): void {
    for (const speech of speeches.slice(0, MOST_KEPT / 2)) this.bufferOf(speech);
  }

  forget(): void {
    this.buffers.clear();
  }

  /** Makes these, and no others, the lines that are heard. */
  hold(lines: Placed<Line>[]): void {
    this.lines = lines;
    for (const [name, voice] of this.playing) {
      if (lines.some((line) => line.name === name)) continue;
      voice.fadeOut(SECONDS.cut);
      this.playing.delete(name);
    }
    for (const line of lines) {
      const voice = this.playing.get(line.name);
      if (voice) voice.moveTo(line);
      else this.start(line);
    }
  }

  private start(line: Placed<Line>): void {
    const buffer = this.bufferOf(line.speech);
    if (!buffer || this.context.state !== 'running') return;
    const voice = this.mixer.voiceFor(buffer, line);
    const isLate = line.elapsed > SECONDS.grace;
    if (isLate) voice.fadeIn(SECONDS.join);
    voice.source.start(0, isLate ? line.elapsed : 0);
    this.playing.set(line.name, voice);
  }

  /** Nothing, if it is not ready yet. */
  private bufferOf(speech: Speech): AudioBuffer | undefined {
    const key = JSON.stringify(speech);
    if (this.buffers.has(key)) return this.buffers.get(key);
    this.buffers.set(key, undefined);
    for (const old of [...this.buffers.keys()].slice(0, -MOST_KEPT)) this.buffers.delete(old);
    void this.make(speech).then((buffer) => {
      if (this.buffers.has(key)) this.buffers.set(key, buffer);
      this.hold(this.lines);
    });
    return undefined;
  }
}
