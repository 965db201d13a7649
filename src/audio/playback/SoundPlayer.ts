import type { GameFolder } from '../../project/GameFolder';
import type { Acoustic } from '../../schema/soundNames';
import { loopsOf } from '../../schema/Stock';
import type { Cue, Loop, Placed, Volumes } from '../cues';
import { SoundCache } from './SoundCache';
import { LinePlayer } from './LinePlayer';
import { Mixer } from './Mixer';

/** Seconds. A sound that is not ready by then is dropped: it would seem to belong to something else. */
const LATEST = 0.6;
/** Short sounds are played a little higher or lower each time. Longer ones may be tunes. */
const VARIETY = { share: 0.04, underSeconds: 1.2 };

/** Plays sounds by name, as soon as they can be had. */
export class SoundPlayer {
  readonly linePlayer: LinePlayer;
  private readonly cache: SoundCache;
  private readonly mixer: Mixer;
  private loops: Placed<Loop>[] = [];
  private readonly awaited = new Set<string>();
  private acoustic?: Acoustic;

  constructor(
    private readonly context: BaseAudioContext,
    folder: GameFolder,
    volumes: Volumes,
    onFault: (message: string) => void,
  ) {
    this.cache = new SoundCache(context, folder, onFault);
    this.mixer = new Mixer(context, volumes, loopsOf(folder.game.stock.sounds));
    this.linePlayer = new LinePlayer(context, this.mixer, (speech) => this.cache.line(speech));
  }

  useFolder(folder: GameFolder): void {
    this.cache.useFolder(folder);
    this.linePlayer.forget();
    this.awaited.clear();
  }

  setVolumes(volumes: Volumes): void {
    this.mixer.setVolumes(volumes);
  }

  setAcoustic(acoustic: Acoustic): void {
    if (acoustic === this.acoustic) return;
    this.acoustic = acoustic;
    void this.cache.impulse(acoustic).then((impulse) => acoustic === this.acoustic && this.mixer.setRoom(impulse));
  }

  prepare(names: Iterable<string>): void {
    for (const name of names) void this.cache.prepare(name);
  }

  play(cue: Placed<Cue>): void {
    // A stopped clock would save them all up for the moment that it starts.
    if (this.context.state !== 'running' || this.playNow(cue)) return;
    const deadline = this.context.currentTime + LATEST;
    void this.cache.prepare(cue.name).then(() => this.context.currentTime <= deadline && this.playNow(cue));
  }

  hold(loops: Placed<Loop>[]): void {
    this.loops = loops;
    this.mixer.hold(loops, (name) => this.cache.take(name) ?? this.holdWhenReady(name));
  }

  close(): void {
    this.cache.close();
  }

  private playNow(cue: Placed<Cue>): boolean {
    const buffer = this.cache.take(cue.name);
    if (!buffer) return false;
    const spread = buffer.duration < VARIETY.underSeconds ? VARIETY.share : 0;
    this.mixer.play(buffer, { ...cue, rate: (cue.rate ?? 1) * (1 + spread * (2 * Math.random() - 1)) });
    return true;
  }

  /** A sound that cannot be had stays awaited, and so is not asked for again. */
  private holdWhenReady(name: string): undefined {
    if (this.awaited.has(name)) return;
    this.awaited.add(name);
    void this.cache.prepare(name).then(() => {
      if (!this.cache.take(name)) return;
      this.awaited.delete(name);
      this.hold(this.loops);
    });
  }
}
