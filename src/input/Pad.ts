import { meaningOf, PAD_BUTTONS, type Bindings, type Meaning } from './bindings';
import { Stick } from './lean';
import type { Rumble } from './rumble';
import type { InputRouter } from './InputRouter';

/** Shares of full travel. The gap keeps a resting finger on a trigger, or a stick in a menu, from chattering. */
const THRESHOLDS = { button: { down: 0.4, up: 0.25 }, stick: { down: 0.6, up: 0.4 } };
/** Milliseconds. A slow frame counts as a short one, so that a stall does not send a menu's cursor flying. */
const REPEAT = { first: 380, next: 110, longestFrame: 50 };

/** In menus the left stick is four more buttons. */
const FLICKS = [
  { input: 'stickUp', menu: 'up', axis: 1, sign: -1 },
  { input: 'stickDown', menu: 'down', axis: 1, sign: 1 },
  { input: 'stickLeft', menu: 'left', axis: 0, sign: -1 },
  { input: 'stickRight', menu: 'right', axis: 0, sign: 1 },
] as const;

export interface PadListener {
  onUse(): void;
  onLost(): void;
}

/** Whichever gamepad was last touched. Browsers send no events for buttons, so it is polled. */
export class Pad {
  /** While it is set, it gets the next button and nothing else does. */
  capture: ((button: string) => void) | undefined;
  readonly left = new Stick();
  readonly right = new Stick();
  private pad: Gamepad | undefined;
  /** For each input that is down, the milliseconds until it repeats. */
  private readonly down = new Map<string, number>();
  private readonly captured = new Set<string>();
  private polledAt = 0;

  constructor(
    private readonly navigator: Partial<Pick<Navigator, 'getGamepads'>>,
    private readonly router: InputRouter,
    private readonly bindings: () => Bindings,
    private readonly listener: PadListener,
  ) {}

  /** The maker's name for it, if there is one. */
  get id(): string | undefined {
    return this.pad?.id;
  }

  poll(now: number): void {
    const elapsed = Math.min(now - this.polledAt, REPEAT.longestFrame);
    this.polledAt = now;
    const pad = this.choose();
    if (!pad) return;

    const [x = 0, y = 0, rightX = 0] = pad.axes;
    const before = this.left.lean.strength;
    this.left.move(x, y);
    // On other mappings the third axis is often a trigger, which rests at one end.
    this.right.move(pad.mapping === 'standard' ? rightX : 0, 0);
    if (this.left.lean.strength > before) this.listener.onUse();

    PAD_BUTTONS.forEach((input, index) => {
      const isDown = this.isPast(THRESHOLDS.button, input, valueOf(pad.buttons.at(index)));
      this.update(input, isDown && meaningOf('pad', this.bindings(), input), elapsed);
    });
    for (const { input, menu, axis, sign } of FLICKS) {
      const [along, across] = axis === 0 ? [x, y] : [y, x];
      const travel = this.down.has(input) || Math.abs(along) > Math.abs(across) ? along * sign : 0;
      this.update(input, !this.capture && this.isPast(THRESHOLDS.stick, input, travel) && { menu }, elapsed);
    }
  }

  rumble({ strong, weak, milliseconds }: Rumble): void {
    // Firefox has no actuator, and the others refuse while the tab is hidden. Neither matters to the game.
    const actuator = this.pad?.vibrationActuator as Partial<GamepadHapticActuator> | null | undefined;
    const effect = { duration: milliseconds, strongMagnitude: strong, weakMagnitude: weak };
    actuator?.playEffect?.('dual-rumble', effect).catch(() => undefined);
  }

  private choose(): Gamepad | undefined {
    const pads = this.connected();
    const present = pads.find(({ index }) => index === this.pad?.index);
    const chosen = present && isTouched(present) ? present : (pads.find(isTouched) ?? present);
    const isLost = this.pad !== undefined && !present;
    if (this.pad && chosen !== present) this.letGo();
    this.pad = chosen;
    if (isLost) {
      this.letGo();
      this.listener.onLost();
    }
    return chosen;
  }

  private connected(): Gamepad[] {
    try {
      return [...(this.navigator.getGamepads?.() ?? [])].filter((pad): pad is Gamepad => pad?.connected === true);
    } catch {
      // A site that frames the game may forbid gamepads.
      return [];
    }
  }

  private letGo(): void {
    this.down.clear();
    this.captured.clear();
    this.left.move(0, 0);
    this.right.move(0, 0);
    this.router.releaseDevice('pad');
  }

  private isPast({ down, up }: { down: number; up: number }, input: string, value: number): boolean {
    return value > (this.down.has(input) ? up : down);
  }

  /** `meaning` is false while the input is up. */
  private update(input: string, meaning: Meaning | false, elapsed: number): void {
    const wait = this.down.get(input);
    if (!meaning) {
      if (this.down.delete(input)) this.router.release('pad', input);
      this.captured.delete(input);
    } else if (wait === undefined) this.press(input, meaning);
    else if (!this.captured.has(input)) {
      this.router.resume('pad', input, meaning.play);
      this.down.set(input, wait > elapsed ? wait - elapsed : REPEAT.next);
      if (wait <= elapsed) this.router.repeat('pad', input);
    }
  }

  private press(input: string, meaning: Meaning): void {
    this.down.set(input, REPEAT.first);
    this.listener.onUse();
    if (this.capture) {
      this.captured.add(input);
      this.capture(input);
    } else this.router.press('pad', input, meaning);
  }
}

/** Some pads give a digital button no value. */
const valueOf = (button: GamepadButton | undefined): number => (button ? button.value || Number(button.pressed) : 0);

/** Wheels and pedals rest with an axis at one end, so only a standard pad is picked up by its stick. */
const isTouched = ({ buttons, axes: [x = 0, y = 0], mapping }: Gamepad): boolean =>
  buttons.some((button) => valueOf(button) > THRESHOLDS.button.down) ||
  (mapping === 'standard' && Math.hypot(x, y) > THRESHOLDS.stick.up);
