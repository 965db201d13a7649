import { t, type TextKey } from '../text';
import { isDirection, meaningOf, PAD_BUTTONS, type Bindings, type BoundDevice, type Control } from './bindings';

const KEY_MARKS: Record<string, string | undefined> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  ShiftLeft: 'Shift',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

/** Each in the order of `PAD_BUTTONS`, but for the d-pad, which is the same on all. */
const PAD_MAKES = [
  { id: /054c|playstation|dual(shock|sense)/i, labels: '✕ ○ □ △ L1 R1 L2 R2 Share Options L3 R3' },
  { id: /057e|nintendo|joy-con/i, labels: 'B A Y X L R ZL ZR − + LS RS' },
];
const COMMON_PAD = 'A B X Y LB RB LT RT View Menu LS RS';
const D_PAD = '↑ ↓ ← →';

/** What works in a menu when nothing that the player has bound does, best first. */
const FALLBACKS: Record<BoundDevice, string[]> = {
  keys: ['KeyV', 'Escape', 'Enter', 'Tab', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'],
  pad: PAD_BUTTONS,
};

/** The input that a prompt should name for a control. A button that fires in play may go back in a menu. */
export function inputShownFor(
  device: BoundDevice,
  bindings: Bindings,
  control: Control,
  isInMenu: boolean,
): string | undefined {
  const bound = (bindings as Partial<Record<Control, string[]>>)[control];
  const isMenuControl = control === 'action' || isDirection(control);
  if (bound && !(isInMenu && isMenuControl)) return bound.at(0);
  const worksInMenu = (input: string): boolean => {
    const { menu, play } = meaningOf(device, bindings, input);
    return (menu ?? play) === control;
  };
  return [...(bound ?? []), ...FALLBACKS[device]].find(worksInMenu);
}

/** `printed` is what the player's layout has on each key, so far as that is known. */
export function keyLabel(code: string, printed: ReadonlyMap<string, string>): string {
  if (code === 'Space') return t('controls.space');
  if (code.startsWith('Numpad')) return `Num ${printed.get(code) ?? code.slice('Numpad'.length)}`;
  return printed.get(code)?.toUpperCase() ?? KEY_MARKS[code] ?? code.replace(/^(Key|Digit)/, '');
}

/** `padId` is the browser's name for the pad, which tells whose symbols are on it. */
export function padLabel(button: string, padId = ''): string {
  const labels = PAD_MAKES.find(({ id }) => id.test(padId))?.labels ?? COMMON_PAD;
  return `${labels} ${D_PAD}`.split(' ')[PAD_BUTTONS.indexOf(button)];
}

const TOUCH_LABELS: Partial<Record<Control, TextKey>> = {
  action: 'controls.touch.action',
  aim: 'controls.touch.aim',
  cancel: 'controls.touch.cancel',
};
const TOUCH_MARKS: Partial<Record<Control, string>> = {
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  previous: '‹',
  next: '›',
};

export const touchLabel = (control: Control): string =>
  TOUCH_MARKS[control] ?? t(TOUCH_LABELS[control] ?? (`controls.${control}` as TextKey));
