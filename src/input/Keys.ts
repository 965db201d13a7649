import { meaningOf, type Bindings } from './bindings';
import type { InputRouter } from './InputRouter';

/** Keys that are bound as one. */
const TWINS: Record<string, string | undefined> = { ShiftRight: 'ShiftLeft', NumpadEnter: 'Enter' };
const UNTYPED_INPUTS = ['button', 'checkbox', 'color', 'file', 'radio', 'range', 'reset', 'submit'];

/** Chromium alone can say what is printed on a key before it is pressed. */
export interface WithLayout {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** The keyboard, read by physical position. */
export class Keys {
  /** While it is set, it gets the next key and nothing else does. */
  capture: ((code: string) => void) | undefined;
  /** One for each screen that wants the keys for itself. */
  readonly suspensions = new Set<symbol>();
  /** What the player's layout prints on each key. */
  readonly printed = new Map<string, string>();
  /** Keys whose press was ours. Firefox clicks the focused button when Space comes up, unless that is prevented too. */
  private readonly claimed = new Set<string>();
  private captured: string | undefined;

  constructor(
    target: EventTarget,
    private readonly router: InputRouter,
    private readonly bindings: () => Bindings,
    private readonly onUse: () => void,
  ) {
    target.addEventListener('keydown', (event) => this.onKeyDown(event as KeyboardEvent));
    // On the way down the tree, so that nothing can keep a key-up from us.
    target.addEventListener('keyup', (event) => this.onKeyUp(event as KeyboardEvent), { capture: true });
  }

  async learnLayout({ keyboard }: WithLayout): Promise<void> {
    // It is refused inside another site's frame, and then labels are learned as keys are pressed.
    const layout = await keyboard?.getLayoutMap().catch(() => undefined);
    layout?.forEach((key, code) => this.printed.set(code, key));
  }

  private onKeyDown(event: KeyboardEvent): void {
    const { code, repeat } = event;
    const input = TWINS[code] ?? code;
    if (!repeat) this.captured = undefined;
    if (code === this.captured) return event.preventDefault();
    if (this.capture && !repeat) {
      this.captured = code;
      this.note(event);
      this.onUse();
      this.claim(event);
      return this.capture(input);
    }
    if (this.isForOthers(event)) return;
    this.note(event);

    const meaning = meaningOf('keys', this.bindings(), input);
    // A phone's volume buttons are keys too, and should not send its touch controls away.
    if (meaning.menu ?? meaning.play) this.onUse();
    if (meaning.menu === 'next' && event.shiftKey) meaning.menu = 'previous';
    if (repeat) {
      this.router.repeat('keys', code);
      this.router.resume('keys', code, meaning.play);
      if (meaning.play ?? this.claimed.has(code)) this.claim(event);
    } else if (this.router.press('keys', code, meaning)) this.claim(event);
  }

  private onKeyUp(event: KeyboardEvent): void {
    if (this.claimed.delete(event.code)) event.preventDefault();
    this.router.release('keys', event.code);
    // macOS sends no key-up for anything let go under Command, nor Windows for the first of two Shifts.
    if (event.key === 'Meta') this.router.releaseDevice('keys');
    if (event.key === 'Shift' && !event.shiftKey) {
      for (const shift of ['ShiftLeft', 'ShiftRight']) this.router.release('keys', shift);
    }
  }

  /** The browser's shortcuts, an editor's keys and typing. Escape still leaves a menu with a text field in it. */
  private isForOthers({ ctrlKey, metaKey, altKey, code, target }: KeyboardEvent): boolean {
    return ctrlKey || metaKey || altKey || this.suspensions.size > 0 || (code !== 'Escape' && takesTyping(target));
  }

  private note({ key, code, shiftKey }: KeyboardEvent): void {
    // Shift changes what a digit or a mark gives, but not which letter a letter is.
    if (key.length === 1 && (!shiftKey || code.startsWith('Key'))) this.printed.set(code, key);
  }

  private claim(event: KeyboardEvent): void {
    event.preventDefault();
    this.claimed.add(event.code);
  }
}

function takesTyping(target: EventTarget | null): boolean {
  const { tagName, type = '', isContentEditable = false } = (target ?? {}) as Partial<HTMLInputElement>;
  return isContentEditable || tagName === 'TEXTAREA' || (tagName === 'INPUT' && !UNTYPED_INPUTS.includes(type));
}
