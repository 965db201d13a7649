import { isDirection, type Control, type Device, type Meaning, type PlayControl } from './bindings';

interface Hold {
  device: Device;
  control: Control;
  /** A menu took the press, so the game hears nothing of it until it has been let go. */
  isTaken: boolean;
}

/** Where every device's presses meet: each goes to a menu or to the game, never to both. */
export class InputRouter {
  private readonly holds = new Map<string, Hold>();
  /** Since the last command, so that a tap between two ticks is not lost. */
  private readonly presses = new Map<PlayControl, Device>();

  /** `offer` says whether a menu or a screen took the press. */
  constructor(private readonly offer: (control: Control) => boolean) {}

  /** Says whether anything had a use for it. */
  press(device: Device, input: string, { menu, play }: Meaning): boolean {
    const taken = [...new Set([menu, play])].find((control) => control !== undefined && this.offer(control));
    if (taken) this.holds.set(idOf(device, input), { device, control: taken, isTaken: true });
    else if (play) {
      this.holds.set(idOf(device, input), { device, control: play, isTaken: false });
      this.presses.set(play, device);
    }
    return (taken ?? play) !== undefined;
  }

  /** The input is still down. A menu that took a direction gets it again. */
  repeat(device: Device, input: string): void {
    const hold = this.holds.get(idOf(device, input));
    if (hold?.isTaken && isDirection(hold.control)) this.offer(hold.control);
  }

  /** The input is down though its press was missed or forgotten: it counts as held, and not as pressed. */
  resume(device: Device, input: string, control: PlayControl | undefined): void {
    const id = idOf(device, input);
    if (control && !this.holds.has(id)) this.holds.set(id, { device, control, isTaken: false });
  }

  release(device: Device, input: string): void {
    this.holds.delete(idOf(device, input));
  }

  releaseDevice(device: Device): void {
    for (const [id, hold] of this.holds) if (hold.device === device) this.holds.delete(id);
    for (const [control, source] of this.presses) if (source === device) this.presses.delete(control);
  }

  /** What a menu took stays taken, or its next repeat would reach the game. */
  releasePlay(): void {
    for (const [id, hold] of this.holds) if (!hold.isTaken) this.holds.delete(id);
    this.presses.clear();
  }

  isDown(control: PlayControl): boolean {
    return this.presses.has(control) || this.has(control, false);
  }

  isDownInMenu(control: Control): boolean {
    return this.has(control, true);
  }

  wasPressed(control: PlayControl): boolean {
    return this.presses.has(control);
  }

  forgetPresses(): void {
    this.presses.clear();
  }

  private has(control: Control, isTaken: boolean): boolean {
    for (const hold of this.holds.values()) if (hold.control === control && hold.isTaken === isTaken) return true;
    return false;
  }
}

const idOf = (device: Device, input: string): string => `${device} ${input}`;
