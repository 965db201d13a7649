import { element } from './element';

const SHOWN_MS = 12_000;

/** A message that does not stop the game. A click dismisses it. */
export class Notice {
  private readonly box = element('p', 'notice');
  private timer: number | undefined;

  constructor(parent: HTMLElement) {
    this.box.role = 'alert';
    this.box.addEventListener('click', () => this.clear());
    parent.append(this.box);
  }

  show(text: string): void {
    this.clear();
    this.box.textContent = text;
    this.timer = window.setTimeout(() => this.clear(), SHOWN_MS);
  }

  clear(): void {
    window.clearTimeout(this.timer);
    this.box.textContent = '';
  }
}
