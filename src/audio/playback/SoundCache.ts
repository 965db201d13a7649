import { messageOf } from '../../formats/InputError';
import type { GameFolder } from '../../project/GameFolder';
import type { Acoustic } from '../../schema/soundNames';
import { loopsOf } from '../../schema/Stock';
import type { Speech } from '../cues';
import { RATE } from '../rate';
import { readSoundFile } from './readSoundFile';
import type { Made } from './synthesiser.worker';
import { SynthThread } from './SynthThread';

/** A minute of music is 15 MB, so only the most recently used of the long sounds are kept. */
const LONG = { seconds: 20, kept: 6 };

interface Entry {
  /** Settles when there is a first take, or will be none. */
  ready: Promise<void>;
  /** The one that has rested longest is first. */
  takes: AudioBuffer[];
  /** Orders the other takes, once it has been heard. */
  orderMore?: () => void;
}

function bufferOf({ channels }: Made): AudioBuffer {
  const buffer = new AudioBuffer({ length: channels[0].length, numberOfChannels: channels.length, sampleRate: RATE });
  channels.forEach((channel, index) => buffer.copyToChannel(channel, index));
  return buffer;
}

/** Sounds by name: the game's own file if it has a good one, or else the synthesiser's. */
export class SoundCache {
  private readonly entries = new Map<string, Entry>();
  /** Two, so that a footstep never waits behind a piece of music. */
  private readonly synthThreads: { short: SynthThread; long: SynthThread };
  private readonly reported = new Set<string>();

  constructor(
    private readonly context: BaseAudioContext,
    private folder: GameFolder,
    private readonly onFault: (message: string) => void,
  ) {
    const onBroken = (cause: string): void => this.report(`The sound could not be made (${cause})`);
    this.synthThreads = { short: new SynthThread(onBroken), long: new SynthThread(onBroken) };
  }

  /** The synthesiser's sounds are kept, and files are read afresh. */
  useFolder(folder: GameFolder): void {
    for (const name of Object.keys({ ...this.folder.game.sounds, ...folder.game.sounds })) this.entries.delete(name);
    this.reported.clear();
    this.folder = folder;
  }

  prepare(name: string): Promise<void> {
    return this.entryOf(name).ready;
  }

  /** Never the same take twice running, if there are others. Nothing, if it is not ready yet. */
  take(name: string): AudioBuffer | undefined {
    const entry = this.entryOf(name);
    const { takes } = entry;
    if (takes.length === 0) this.synthThreadFor(name).hurry(name);
    entry.orderMore?.();
    entry.orderMore = undefined;
    takes.push(...takes.splice(Math.floor((Math.random() * takes.length) / 2), 1));
    return takes.at(-1);
  }

  async impulse(acoustic: Acoustic): Promise<AudioBuffer> {
    return bufferOf(await this.synthThreads.short.make({ acoustic }));
  }

  /** Made afresh each time. A recording that cannot be had is reported, and the line is murmured. */
  async line(speech: Speech): Promise<AudioBuffer> {
    try {
      if (speech.file !== undefined) return await readSoundFile(this.context, this.folder.host, speech.file);
    } catch (error) {
      this.report(messageOf(error));
    }
    return bufferOf(await this.synthThreads.short.make({ speech }));
  }

  close(): void {
    for (const synthThread of Object.values(this.synthThreads)) synthThread.close();
  }

  private entryOf(name: string): Entry {
    const known = this.entries.get(name);
    const entry = known ?? { ready: Promise.resolve(), takes: [] };
    // A map keeps its order, so this one becomes the most recently used.
    this.entries.delete(name);
    this.entries.set(name, entry);
    if (!known) entry.ready = this.fill(name, entry).then(() => this.forgetOld());
    return entry;
  }

  private async fill(name: string, entry: Entry): Promise<void> {
    const { game, host } = this.folder;
    const isInLibrary = game.stock.sounds.names.has(name);
    if (Object.hasOwn(game.sounds, name)) {
      try {
        entry.takes.push(await readSoundFile(this.context, host, game.sounds[name]));
        return;
      } catch (error) {
        this.report(messageOf(error));
      }
    } else if (!isInLibrary) this.report(`There is no sound called "${name}". Add it to "sounds" in game.json`);
    if (isInLibrary) await this.synthesise(name, entry);
  }

  private async synthesise(name: string, entry: Entry): Promise<void> {
    const synthThread = this.synthThreadFor(name);
    const first = await synthThread.make({ name, take: 0 });
    entry.takes.push(bufferOf(first));
    entry.orderMore = () => {
      for (let take = 1; take < first.takes; take++)
        void synthThread.make({ name, take }).then((made) => entry.takes.unshift(bufferOf(made)));
    };
  }

  private synthThreadFor(name: string): SynthThread {
    return loopsOf(this.folder.game.stock.sounds).includes(name) ? this.synthThreads.long : this.synthThreads.short;
  }

  private forgetOld(): void {
    const long = [...this.entries].filter(([, { takes }]) => takes.some(({ duration }) => duration > LONG.seconds));
    for (const [name] of long.slice(0, -LONG.kept)) this.entries.delete(name);
  }

  private report(message: string): void {
    if (!this.reported.has(message)) this.onFault(message);
    this.reported.add(message);
  }
}
