export interface CaptionLine {
  text: string;
  speaker?: string;
  /** Becomes a class name. */
  kind: 'speech' | 'radio' | 'thought' | 'note' | 'lead' | 'sound';
}

/** Lines that share a place on the screen. Each is shown for its whole time: those that do not fit wait their turn. */
export class CaptionQueue {
  private queue: { line: CaptionLine; ticksLeft: number }[] = [];

  /** Past `longestQueue`, the oldest line gives way. */
  constructor(
    private readonly rows: number,
    private readonly longestQueue: number,
  ) {}

  get lines(): CaptionLine[] {
    return this.queue.slice(0, this.rows).map(({ line }) => line);
  }

  /** A line that is already there is only given its time again. */
  add(line: CaptionLine, ticks: number): void {
    const same = this.queue.find((each) => each.line.text === line.text && each.line.speaker === line.speaker);
    if (same) same.ticksLeft = ticks;
    else this.queue = [...this.queue, { line, ticksLeft: ticks }].slice(-this.longestQueue);
  }

  tick(): void {
    this.queue = this.queue.filter((each, index) => index >= this.rows || --each.ticksLeft > 0);
  }

  clear(): void {
    this.queue = [];
  }
}
