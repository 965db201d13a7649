export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;

/** What a key or a button can be bound to, in the order that the options list them. */
export const PLAY_CONTROLS = [
  ...DIRECTIONS,
  'run',
  'quickTurn',
  'aim',
  'action',
  'reload',
  'flashlight',
  'inventory',
  'map',
  'camera',
  'pause',
] as const;

export type PlayControl = (typeof PLAY_CONTROLS)[number];

const CONTROLS = [...PLAY_CONTROLS, 'cancel', 'previous', 'next'] as const;

/** The last three mean something in menus alone. */
export type Control = (typeof CONTROLS)[number];

export const isControl = (name: string): name is Control => CONTROLS.some((control) => control === name);

export type BoundDevice = 'keys' | 'pad';
export type Device = BoundDevice | 'touch';

/** For each control, its inputs: `KeyboardEvent.code`s, or names from `PAD_BUTTONS`. The first is shown in prompts. */
export type Bindings = Record<PlayControl, string[]>;

/** How many inputs one control may have. */
export const SLOTS: Record<BoundDevice, number> = { keys: 3, pad: 2 };

/** In the order of the W3C's standard mapping. The middle button, which follows them, belongs to the system. */
export const PAD_BUTTONS = 'south east west north l1 r1 l2 r2 select start l3 r3 up down left right'.split(' ');

export const DEFAULT_BINDINGS: Readonly<Record<BoundDevice, Bindings>> = {
  // By physical position, so that any layout and Caps Lock give the same game.
  keys: {
    up: ['ArrowUp', 'KeyW'],
    down: ['ArrowDown', 'KeyS'],
    left: ['ArrowLeft', 'KeyA'],
    right: ['ArrowRight', 'KeyD'],
    run: ['KeyV', 'ShiftLeft'],
    quickTurn: ['KeyQ'],
    aim: ['KeyX'],
    action: ['KeyC', 'Space', 'Enter'],
    reload: ['KeyR'],
    flashlight: ['KeyF'],
    inventory: ['KeyZ'],
    map: ['KeyM'],
    camera: ['Tab'],
    pause: ['Escape'],
  },
  pad: {
    up: ['up'],
    down: ['down'],
    left: ['left'],
    right: ['right'],
    run: ['east', 'l3'],
    quickTurn: ['r1'],
    aim: ['l2'],
    action: ['south', 'r2'],
    reload: ['west'],
    flashlight: ['l1'],
    inventory: ['north'],
    map: ['select'],
    camera: ['r3'],
    pause: ['start'],
  },
};

/** These always pause, and cannot be taken for anything else. */
export const PAUSE_INPUT: Record<BoundDevice, string> = { keys: 'Escape', pad: 'start' };

/** No binding changes these, so the menus can always be worked. */
const MENU_INPUTS: Record<BoundDevice, Record<string, Control | undefined>> = {
  keys: {
    ArrowUp: 'up',
    ArrowDown: 'down',
    ArrowLeft: 'left',
    ArrowRight: 'right',
    Enter: 'action',
    Escape: 'cancel',
    Tab: 'next',
  },
  pad: {
    up: 'up',
    down: 'down',
    left: 'left',
    right: 'right',
    south: 'action',
    east: 'cancel',
    l1: 'previous',
    r1: 'next',
  },
};

/** What a press means to a menu and to the game. They are offered it in that order. */
export interface Meaning {
  menu?: Control;
  play?: PlayControl;
}

export const isDirection = (control: Control | undefined): boolean => DIRECTIONS.some((way) => way === control);

export const controlOf = (bindings: Bindings, input: string): PlayControl | undefined =>
  PLAY_CONTROLS.find((control) => bindings[control].includes(input));

export function meaningOf(device: BoundDevice, bindings: Bindings, input: string): Meaning {
  const play = input === PAUSE_INPUT[device] ? 'pause' : controlOf(bindings, input);
  // V cancels, as in Resident Evil, unless the player has found another use for it.
  const isSpareV = input === 'KeyV' && (play === 'run' || play === undefined);
  return { menu: isSpareV ? 'cancel' : MENU_INPUTS[device][input], play };
}
