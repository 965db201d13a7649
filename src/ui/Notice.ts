import { element, setText } from '../platform/element';
import { t } from '../text';

const SHOWN_MS = 12_000;
const MOST_LINES = 3;

/** Messages that do not stop the game. A click dismisses them. */
export class Notice {
  private readonly box = element('p', 'notice');
  private lines: string[] = [];
  private timer: number | undefined;

  constructor(parent: HTMLElement) {
    this.box.role = 'alert';
    this.box.addEventListener('click', () => this.clear());
    parent.append(this.box);
  }

  /** In place of any others. */
  show(text: string): void {
    this.lines = [];
    this.add(text);
  }

  add(...lines: string[]): void {
    if (lines.length === 0) return;
    this.lines = [...new Set([...this.lines, ...lines])];
    const count = this.lines.length - MOST_LINES;
    const more = count > 0 ? [t('shell.moreWarnings', { count })] : [];
    if (count > 0) console.warn(this.lines.join('\n'));
    setText(this.box, [...this.lines.slice(0, MOST_LINES), ...more].join('\n'));
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.clear(), SHOWN_MS);
  }

  clear(): void {
    window.clearTimeout(this.timer);
    this.lines = [];
    this.box.textContent = '';
  }
}
