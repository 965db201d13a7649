const BAR_WIDTH = 24;
const MOST_LABEL = 32;

export interface Output {
  isTTY?: boolean;
  write(text: string): unknown;
}

/** A bar that redraws itself on a terminal. In a log, each stage's bar is one line that grows. */
export class BuildProgress {
  private subject = '';
  private stage = '';
  private filled = 0;

  constructor(private readonly output: Output) {}

  begin(subject: string): void {
    this.subject = subject.slice(0, MOST_LABEL);
  }

  update(stage: string, done: number, total: number): void {
    if (total === 1) return;
    const filled = Math.floor((BAR_WIDTH * done) / total);
    const label = `${this.subject}: ${stage.padEnd(8)} [`;
    if (this.output.isTTY) {
      const bar = '#'.repeat(filled).padEnd(BAR_WIDTH, '-');
      this.output.write(`\r${label}${bar}] ${Math.floor((100 * done) / total)}%\x1b[K`);
      this.stage = stage;
      return;
    }
    if (stage !== this.stage) {
      this.end();
      this.output.write(label);
      this.stage = stage;
    }
    this.output.write('#'.repeat(filled - this.filled) + (done === total ? '] 100%' : ''));
    this.filled = filled;
    if (done === total) this.end();
  }

  /** Leaves the output at the start of an empty line. */
  end(): void {
    if (this.stage) this.output.write(this.output.isTTY ? '\r\x1b[K' : '\n');
    this.stage = '';
    this.filled = 0;
  }
}
