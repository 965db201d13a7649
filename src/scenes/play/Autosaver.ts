import type { World } from '../../actors/World';
import { ticksIn } from '../../math/time';
import type { RunSaver } from '../../platform/storage/RunSaver';
import type { Notice } from '../../ui/Notice';
import { failureText } from '../../ui/saves/warnings';

/** A tab that crashes gives no warning, and loses at most this much. */
const INTERVAL_TICKS = ticksIn(5);

/** Decides when a run saves by itself, and tells the player when it cannot. */
export class Autosaver {
  /** The last write failed. Each later one tries again, so saving resumes as soon as there is room. */
  isFailing = false;
  private hasEnded = false;

  constructor(
    readonly saver: RunSaver,
    private readonly world: World,
    private readonly notice: Notice,
  ) {}

  begin(): void {
    this.attempt(() => this.saver.begin(this.world));
  }

  afterTick(): void {
    const { tick, events } = this.world;
    if (tick % INTERVAL_TICKS === 0 || events.some(({ type }) => type === 'itemTaken')) this.keepMoment();
  }

  keepMoment(): void {
    if (!this.hasEnded) this.attempt(() => this.saver.keepMoment(this.world));
  }

  /** The player counts on these, so each that fails is reported. */
  keepCheckpoint(): void {
    this.isFailing = false;
    this.attempt(() => this.saver.keepCheckpoint(this.world));
  }

  dropMoment(): void {
    this.attempt(() => this.saver.dropMoment(this.world));
  }

  /** The ending has been read, so Continue has no reason to show it again. */
  end(): void {
    this.hasEnded = true;
    this.dropMoment();
  }

  private attempt(write: () => void): void {
    try {
      write();
      this.isFailing = false;
    } catch (error) {
      if (!this.isFailing) this.notice.add(failureText('saves.autosaveFailed', error));
      this.isFailing = true;
    }
  }
}
