export interface CaptionLine {
  text: string;
  speaker?: string;
  /** Becomes a class name. */
  kind: 'speech' | 'radio' | 'thought' | 'note' | 'lead' | 'sound';
}

interface Entry {
  line: CaptionLine;
  ticks: number;
  ticksLeft: number;
  /** It is no part of a cutscene, and so is kept until that is over. */
  canWait: boolean;
}

/** A line that a cutscene interrupts comes back whole, unless less than this share of its time was left. */
const AS_GOOD_AS_READ = 1 / 3;

/** Lines that share a place on the screen. Each is shown for its whole time: those that do not fit wait their turn. */
export class CaptionQueue {
  private queue: Entry[] = [];
  private isCutscene = false;

  /** Past `longestQueue`, the oldest line gives way. */
  constructor(
    private readonly rows: number,
    private readonly longestQueue: number,
  ) {}

  get lines(): CaptionLine[] {
    return this.shown.map(({ line }) => line);
  }

  /** A line that is already there is only given its time again. */
  add(line: CaptionLine, ticks: number, canWait = false): void {
    const same = this.queue.find((each) => each.line.text === line.text && each.line.speaker === line.speaker);
    const entry = { line, ticks, ticksLeft: ticks, canWait };
    if (same) Object.assign(same, entry);
    else this.queue = [...this.queue, entry].slice(-this.longestQueue);
  }

  tick(isCutscene: boolean): void {
    for (const each of this.shown) each.ticksLeft--;
    this.isCutscene = isCutscene;
    for (const each of this.waiting) each.ticksLeft = each.ticksLeft < each.ticks * AS_GOOD_AS_READ ? 0 : each.ticks;
    this.queue = this.queue.filter(({ ticksLeft }) => ticksLeft > 0);
  }

  /** Those that are waiting for a cutscene have yet to be read, and stay. */
  clear(): void {
    this.queue = this.waiting;
  }

  drop(text: string): void {
    this.queue = this.queue.filter(({ line }) => line.text !== text);
  }

  /** Takes away a cutscene's own lines. */
  skip(): void {
    this.queue = this.queue.filter(({ canWait }) => canWait);
  }

  private get waiting(): Entry[] {
    return this.queue.filter(({ canWait }) => canWait && this.isCutscene);
  }

  private get shown(): Entry[] {
    return this.queue.filter(({ canWait }) => !(canWait && this.isCutscene)).slice(0, this.rows);
  }
}
