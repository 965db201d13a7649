import type { Command } from '../world/Command';
import { controlOf as boundTo, DEFAULT_BINDINGS, type Control, type PlayControl } from './bindings';

const BINDINGS = DEFAULT_BINDINGS.keys;
const controlOf = (code: string): PlayControl | undefined => boundTo(BINDINGS, code);

const NAMED_KEYS: Record<string, string | undefined> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
};

/** Chromium alone can say what is printed on a key before it is pressed. */
interface WithKeyboard {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

export class Keyboard {
  /** Offered each press first. Returning true keeps it from the game. */
  intercept: (control: Control, code: string) => boolean = () => false;
  private readonly held = new Set<string>();
  /** Since the last command, so that a tap between two ticks is not lost. */
  private readonly pressed = new Set<Control>();
  private readonly labels = new Map<string, string>();

  constructor(target: EventTarget) {
    target.addEventListener('keydown', (event) => this.onKeyDown(event as KeyboardEvent));
    target.addEventListener('keyup', (event) => this.held.delete((event as KeyboardEvent).code));
    // The key-up goes to whichever window has the focus by then.
    target.addEventListener('blur', () => this.held.clear());
  }

  async learnLayout(navigator: Navigator & WithKeyboard): Promise<void> {
    // It is refused inside another site's frame, and then labels are learned as keys are pressed.
    const layout = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
    layout?.forEach((key, code) => this.labels.set(code, key));
  }

  /** What is printed on the player's own key for a control. */
  labelOf(control: Control): string {
    const [code] = BINDINGS[control as PlayControl];
    return code.startsWith('Key') ? (this.labels.get(code) ?? code.slice(3)).toUpperCase() : (NAMED_KEYS[code] ?? code);
  }

  takeCommand(): Command {
    const { held, pressed } = this;
    const isDown = (control: PlayControl): boolean =>
      pressed.has(control) || BINDINGS[control].some((code) => held.has(code));
    const command = {
      forward: Number(isDown('up')) - Number(isDown('down')),
      turn: Number(isDown('left')) - Number(isDown('right')),
      run: isDown('run'),
      aim: isDown('aim'),
      action: pressed.has('action'),
      reload: pressed.has('reload'),
      flashlight: pressed.has('flashlight'),
    };
    pressed.clear();
    return command;
  }

  private onKeyDown(event: KeyboardEvent): void {
    const control = controlOf(event.code);
    // The browser's own shortcuts stay its own.
    if (!control || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (event.key.length === 1) this.labels.set(event.code, event.key);
    if (!event.repeat && this.intercept(control, event.code)) return;
    this.held.add(event.code);
    if (!event.repeat) this.pressed.add(control);
  }
}
