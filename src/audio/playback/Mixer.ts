import type { Cue, Loop, Placed, Volumes } from '../cues';
import { limiterInto } from './limiter';
import { Voice } from './Voice';

const MOST_VOICES = 32;
/** Seconds. The same sound twice within `together` is heard as one, only louder and harsher. */
const SECONDS = { together: 0.05, cut: 0.04, usualFade: 0.5, volume: 0.03 };

/** A slider feels even when the gain goes as its square. */
const gainFor = (volume: number): number => volume * volume;

/** Voices go to the effects or the music, and the world's also to the room; then all pass through a limiter. */
export class Mixer {
  private readonly master: GainNode;
  private readonly effects: GainNode;
  private readonly music: GainNode;
  private readonly room: GainNode;
  /** Those that will end by themselves, oldest first. */
  private passing: { voice: Voice; name: string; speaker?: string; at: number }[] = [];
  private readonly looping = new Map<string, { voice: Voice; name: string; fade: number }>();

  constructor(
    private readonly context: BaseAudioContext,
    { master, effects, music }: Volumes,
    /** The sounds that are made to join end to start. */
    private readonly loops: readonly string[],
  ) {
    this.master = new GainNode(context, { gain: gainFor(master) });
    this.effects = new GainNode(context, { gain: gainFor(effects) });
    this.music = new GainNode(context, { gain: gainFor(music) });
    // One channel, so that a sound on the left rings on both sides of the room.
    this.room = new GainNode(context, { channelCount: 1, channelCountMode: 'explicit' });
    this.master.connect(context.destination);
    const limiter = limiterInto(this.master);
    this.effects.connect(limiter);
    this.music.connect(limiter);
  }

  setVolumes(volumes: Volumes): void {
    for (const bus of ['master', 'effects', 'music'] as const)
      this[bus].gain.setTargetAtTime(gainFor(volumes[bus]), this.context.currentTime, SECONDS.volume);
  }

  /** The last room is only cut off from new sounds, and rings out. */
  setRoom(impulse: AudioBuffer): void {
    this.room.disconnect();
    this.room
      .connect(new ConvolverNode(this.context, { buffer: impulse, disableNormalization: true }))
      .connect(this.effects);
  }

  play(buffer: AudioBuffer, cue: Placed<Cue>): void {
    const { name, speaker, delay = 0, rate = 1 } = cue;
    const at = this.context.currentTime + delay;
    if (this.passing.some((other) => other.name === name && Math.abs(other.at - at) < SECONDS.together)) return;
    if (speaker) this.cut((other) => other.speaker === speaker);
    const voice = this.voiceFor(buffer, cue);
    voice.source.start(at);
    if (this.loops.includes(name)) {
      voice.fadeIn(SECONDS.usualFade);
      voice.fadeOut(SECONDS.usualFade, at + Math.max(0, buffer.duration / rate - 2 * SECONDS.usualFade));
    }
    this.letPass({ voice, name, speaker, at });
  }

  /** Makes these, and no others, the sounds that loop. One that has no buffer yet is left for a later call. */
  hold(loops: Placed<Loop>[], bufferOf: (name: string) => AudioBuffer | undefined): void {
    const wanted = new Map(loops.map((loop) => [`${loop.bus}/${loop.name}/${loop.key}`, loop]));
    for (const [key, { voice, name, fade }] of this.looping) {
      if (wanted.has(key)) continue;
      this.looping.delete(key);
      voice.fadeOut(fade);
      this.letPass({ voice, name, at: -Infinity });
    }
    for (const [key, loop] of wanted) {
      const playing = this.looping.get(key);
      const buffer = playing ? undefined : bufferOf(loop.name);
      playing?.voice.moveTo(loop);
      if (buffer) this.startLoop(key, buffer, loop);
    }
  }

  /** Music has a beginning, and so has a short sound on repeat. Weather and machines are joined anywhere. */
  private startLoop(key: string, buffer: AudioBuffer, loop: Placed<Loop>): void {
    const { name, bus, fade = SECONDS.usualFade } = loop;
    const voice = this.voiceFor(buffer, loop);
    const isJoined = bus !== 'music' && this.loops.includes(name);
    voice.source.loop = true;
    voice.fadeIn(isJoined ? fade : Math.min(fade, SECONDS.usualFade));
    voice.source.start(0, isJoined ? Math.random() * buffer.duration : 0);
    this.looping.set(key, { voice, name, fade });
  }

  /** Wired into the mix, and not yet started. */
  voiceFor(buffer: AudioBuffer, cue: Placed<Cue>): Voice {
    const { bus = 'world' } = cue;
    const outlets = { dry: bus === 'music' ? this.music : this.effects, wet: bus === 'world' ? this.room : undefined };
    return new Voice(this.context, buffer, cue, outlets);
  }

  private letPass(entry: Mixer['passing'][number]): void {
    this.passing = [...this.passing.filter(({ voice }) => !voice.hasEnded), entry];
    const [oldest] = this.passing;
    if (this.passing.length > MOST_VOICES) this.cut((other) => other === oldest);
  }

  private cut(isCut: (entry: Mixer['passing'][number]) => boolean): void {
    for (const { voice } of this.passing.filter(isCut)) voice.fadeOut(SECONDS.cut);
    this.passing = this.passing.filter((entry) => !isCut(entry));
  }
}
