import {
  controlOf,
  PAD_BUTTONS,
  PAUSE_INPUT,
  PLAY_CONTROLS,
  SLOTS,
  type Bindings,
  type BoundDevice,
  type PlayControl,
} from './bindings';

/** Ctrl+W closes the tab, and the rest are the browser's or the system's too, or send no key-up. */
const RESERVED_KEY = /^(Control|Alt|Meta|OS|Fn|F\d|CapsLock|ContextMenu|PrintScreen|Unidentified|$)/;

export const canBind = (device: BoundDevice, input: string): boolean =>
  device === 'pad' ? PAD_BUTTONS.includes(input) : !RESERVED_KEY.test(input);

/** Whether stored bindings are such as `rebind` could have made. */
export function areSound(device: BoundDevice, bindings: Bindings): boolean {
  const inputs = Object.values(bindings).flat();
  return (
    bindings.pause[0] === PAUSE_INPUT[device] &&
    new Set(inputs).size === inputs.length &&
    inputs.every((input) => canBind(device, input)) &&
    PLAY_CONTROLS.every((control) => bindings[control].length <= SLOTS[device])
  );
}

export interface BindingSlot {
  device: BoundDevice;
  control: PlayControl;
  index: number;
}

export type Rebinding = { bindings: Bindings } & (
  | { outcome: 'refused' | 'bound' | 'cleared' }
  /** `taken` may leave the other control with nothing. `swapped` gave it the slot's old input instead. */
  | { outcome: 'taken' | 'swapped'; from: PlayControl }
);

/** Puts an input in a slot, or clears the slot if it is there already. One input never has two controls. */
export function rebind(before: Bindings, { device, control, index }: BindingSlot, input: string): Rebinding {
  const old = before[control].at(index);
  if (!canBind(device, input) || [input, old].includes(PAUSE_INPUT[device])) {
    return { outcome: 'refused', bindings: before };
  }
  const without = (owner: PlayControl): string[] => before[owner].filter((other) => other !== input);
  if (input === old) return { outcome: 'cleared', bindings: { ...before, [control]: without(control) } };

  const from = controlOf(before, input);
  if (from === control && old === undefined) return { outcome: 'bound', bindings: before };
  // Within one control, the two change places.
  const exchanged = before[control].map((other) => (other === old ? input : other === input ? old : other));
  const bindings = { ...before, [control]: old === undefined ? [...before[control], input] : exchanged };
  if (from === undefined || from === control) return { outcome: 'bound', bindings };

  const isSwap = old !== undefined && before[from].length === 1;
  return {
    outcome: isSwap ? 'swapped' : 'taken',
    from,
    bindings: { ...bindings, [from]: isSwap ? [old] : without(from) },
  };
}
