import { PAD_BUTTONS } from '../../src/input/bindings';
import { Controls } from '../../src/input/Controls';
import { inputSettings } from '../../src/input/settings';

const STANDING = { heading: 0, state: 'free', weapon: 'gun' };

export class FakePad {
  connected = true;
  mapping = 'standard';
  axes = [0, 0, 0, 0];
  buttons = PAD_BUTTONS.map(() => ({ value: 0, pressed: false }));
  effects = [];
  vibrationActuator = { playEffect: async (_, effect) => this.effects.push(effect) };

  constructor(
    readonly index = 0,
    readonly id = 'Xbox Wireless Controller',
  ) {}

  set(button, value) {
    this.buttons[PAD_BUTTONS.indexOf(button)] = { value, pressed: value > 0.1 };
  }

  /** Degrees from straight up, to the left. */
  lean(angle, travel = 1) {
    const radians = (angle * Math.PI) / 180;
    this.axes = [-Math.sin(radians) * travel, -Math.cos(radians) * travel, 0, 0];
  }
}

/** The real `Controls` on a pretend window, with a pad plugged in and a menu that can be opened. */
export class Rig {
  readonly pad = new FakePad();
  pads = [this.pad];
  now = 0;
  isMenuOpen = false;
  /** What the menu has been given. */
  readonly heard = [];
  readonly window = Object.assign(new EventTarget(), {
    matchMedia: () => ({ matches: false }),
    navigator: { getGamepads: () => this.pads },
    performance: { now: () => this.now },
  });
  readonly controls;
  settings;

  constructor(settings = {}) {
    this.settings = inputSettings.parse(settings);
    this.controls = new Controls({ ownerDocument: { defaultView: this.window } }, () => this.settings);
    this.controls.intercept = (control) => this.isMenuOpen && this.heard.push(control) > 0;
  }

  /** Says whether the browser was kept from acting on it. */
  send(type, fields = {}) {
    const event = new Event(type, { cancelable: true });
    for (const [name, value] of Object.entries({ key: '', ...fields })) Object.defineProperty(event, name, { value });
    return !this.window.dispatchEvent(event);
  }

  down(...codes) {
    for (const code of codes) this.send('keydown', { code });
  }

  up(...codes) {
    for (const code of codes) this.send('keyup', { code });
  }

  tap(code) {
    this.down(code);
    this.up(code);
  }

  tapPad(button) {
    for (const value of [1, 0]) {
      this.pad.set(button, value);
      this.frames(1);
    }
  }

  frames(count, milliseconds = 1000 / 60) {
    for (let done = 0; done < count; done++) {
      this.now += milliseconds;
      this.controls.poll();
    }
  }

  command({ player = {}, ...view } = {}) {
    this.frames(1);
    return this.controls.takeCommand({ cameraHeading: 0, cameraId: 'a', ...view, player: { ...STANDING, ...player } });
  }
}
