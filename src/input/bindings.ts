/** By physical position (`KeyboardEvent.code`), so that any layout and Caps Lock give the same game. */
export const BINDINGS = {
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  run: ['KeyV', 'ShiftLeft', 'ShiftRight'],
  aim: ['KeyX'],
  action: ['KeyC', 'Space', 'Enter', 'NumpadEnter'],
  reload: ['KeyR'],
  flashlight: ['KeyF'],
  inventory: ['KeyZ'],
  camera: ['Tab'],
  pause: ['Escape'],
};

export type Control = keyof typeof BINDINGS;

export const controlOf = (code: string): Control | undefined =>
  (Object.keys(BINDINGS) as Control[]).find((control) => BINDINGS[control].includes(code));
