import type { Command } from '../actors/Command';
import type { WorldEvent } from '../actors/events';
import type { BoundDevice, Control, Device, PlayControl } from './bindings';
import { CommandBuilder, type InputSituation } from './CommandBuilder';
import { Keys, type WithLayout } from './Keys';
import { inputShownFor, keyLabel, padLabel, touchLabel } from './labels';
import { leanOfKeys, UPRIGHT, type Lean } from './lean';
import { Pad } from './Pad';
import { forceOf, rumbleOf, type Weapons } from './rumble';
import type { InputSettings } from './settings';
import { InputRouter } from './InputRouter';
import { TouchControls } from './touch/TouchControls';

/** Every way to play: the keyboard, a gamepad and a touch screen, as one command a tick. */
export class Controls {
  /** Offered each press first: its meaning in menus, then its meaning in play. Returning true keeps it from the game. */
  intercept: (control: Control) => boolean = () => false;
  /** The pad in use has been unplugged, or its battery has died. */
  onPadLost: () => void = () => undefined;
  /** The one last used. */
  device: Device;
  private readonly host: Window;
  private readonly router = new InputRouter((control) => this.intercept(control));
  private readonly commandBuilder = new CommandBuilder(this.router);
  private readonly keys: Keys;
  private readonly pad: Pad;
  private readonly watchers = new Set<() => void>();
  private touch: TouchControls | undefined;
  private isPlaying = false;
  private shaking = { until: 0, force: 0 };

  constructor(
    private readonly page: HTMLElement,
    private readonly settings: () => InputSettings,
  ) {
    const host = (this.host = page.ownerDocument.defaultView ?? window);
    this.device = host.matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys';
    this.keys = new Keys(
      host,
      this.router,
      () => settings().keys,
      () => this.use('keys'),
    );
    void this.keys.learnLayout(host.navigator as WithLayout);
    this.pad = new Pad(host.navigator, this.router, () => settings().pad, {
      onUse: () => this.use('pad'),
      onLost: () => {
        if (this.device !== 'pad') return;
        this.releaseAll();
        this.onPadLost();
      },
    });
    host.addEventListener('pointerdown', ({ pointerType }) => pointerType === 'touch' && this.use('touch'), true);
    // A key-up goes to whichever window or native menu has the focus by then.
    for (const type of ['blur', 'pagehide']) host.addEventListener(type, () => this.releaseAll());
    host.addEventListener('contextmenu', () => this.router.releaseDevice('keys'));
  }

  /** Once a frame, and before each tick that is stepped by hand. */
  poll(): void {
    this.pad.poll(this.host.performance.now());
  }

  takeCommand(situation: InputSituation): Command {
    const isDown = (control: PlayControl): boolean => this.router.isDown(control);
    // One thumb cannot hold a button and tap another.
    const toggles = this.device === 'touch' && ({ aim: 'toggle', run: 'toggle' } as const);
    const settings = { ...this.settings(), ...toggles };
    const command = this.commandBuilder.take(this.lean(isDown), this.pad.right.lean.turn, settings, situation);
    this.touch?.light(this.commandBuilder.latched);
    return command;
  }

  /** The direction held in a menu, for turning an item or panning a map smoothly: from -1 to 1, rightward and upward. */
  heldInMenu(): { x: number; y: number } {
    const stick = this.pad.left.lean;
    const { forward, turn } = stick.strength > 0 ? stick : this.lean((control) => this.router.isDownInMenu(control));
    return { x: -turn || 0, y: forward };
  }

  /** What the player would call a control, by default in play and on the device in use. */
  labelOf(control: Control, device = this.device, isInMenu = false): string {
    if (device === 'touch') return touchLabel(control);
    const input = inputShownFor(device, this.settings()[device], control, isInMenu);
    return input === undefined ? '—' : this.labelOfInput(device, input);
  }

  labelOfInput(device: BoundDevice, input: string): string {
    return device === 'keys' ? keyLabel(input, this.keys.printed) : padLabel(input, this.pad.id);
  }

  /** Shakes the pad for a tick's events. `weapons` is the game's table, by which a shot is weighed. */
  feel(events: readonly WorldEvent[], weapons: Weapons = {}): void {
    const rumble = this.device === 'pad' && this.settings().rumble && rumbleOf(events, weapons);
    const now = this.host.performance.now();
    // A new effect ends the last, and a click should not cut short a bite.
    if (!rumble || (now < this.shaking.until && forceOf(rumble) < this.shaking.force)) return;
    this.shaking = { until: now + rumble.milliseconds, force: forceOf(rumble) };
    this.pad.rumble(rumble);
  }

  /** Forgets what is held. What is truly still down comes back by itself: a pad at once, and a key when it repeats. */
  releaseAll(): void {
    this.router.releasePlay();
    this.commandBuilder.reset();
    this.touch?.release();
  }

  /** Whether the game is being played, with no menu over it. The touch controls appear only if touch is in use too. */
  showTouch(isPlaying: boolean): void {
    this.isPlaying = isPlaying;
    const isShown = isPlaying && this.device === 'touch';
    if (isShown) this.touch ??= new TouchControls(this.page, this.router);
    this.touch?.show(isShown);
  }

  /** Leaves the keyboard alone, as for an editor, until the function returned is called. */
  suspend(): () => void {
    const token = Symbol();
    this.keys.suspensions.add(token);
    this.router.releaseDevice('keys');
    return () => this.keys.suspensions.delete(token);
  }

  /** Hands every key and pad button to `take` alone, until the function returned is called. */
  capture(take: (device: BoundDevice, input: string) => void): () => void {
    this.keys.capture = (code) => take('keys', code);
    this.pad.capture = (button) => take('pad', button);
    return () => (this.keys.capture = this.pad.capture = undefined);
  }

  /** Calls back whenever `device` changes, until the function returned is called. */
  watch(onChange: () => void): () => void {
    this.watchers.add(onChange);
    return () => this.watchers.delete(onChange);
  }

  private lean(isDown: (control: PlayControl) => boolean): Lean {
    const keys = leanOfKeys(
      Number(isDown('up')) - Number(isDown('down')),
      Number(isDown('left')) - Number(isDown('right')),
    );
    return [keys, this.pad.left.lean, this.touch?.lean].find((lean) => lean && lean.strength > 0) ?? UPRIGHT;
  }

  private use(device: Device): void {
    if (device === this.device) return;
    this.device = device;
    this.showTouch(this.isPlaying);
    for (const onChange of this.watchers) onChange();
  }
}
