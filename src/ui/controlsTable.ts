import type { Control } from '../input/bindings';
import type { Keyboard } from '../input/Keyboard';
import { element } from './element';
import { TEXT } from './oldText';

const ROWS: [keyof typeof TEXT.controls, ...Control[]][] = [
  ['move', 'up', 'down'],
  ['turn', 'left', 'right'],
  ['run', 'run'],
  ['quickTurn', 'run', 'down'],
  ['aim', 'aim'],
  ['action', 'action'],
  ['reload', 'reload'],
  ['flashlight', 'flashlight'],
  ['inventory', 'inventory'],
  ['camera', 'camera'],
];

export function controlsTable(keyboard: Keyboard): HTMLElement {
  const rows = ROWS.flatMap(([name, ...controls]) => [
    element('dt', '', ...controls.map((control) => element('kbd', '', keyboard.labelOf(control)))),
    element('dd', '', TEXT.controls[name]),
  ]);
  return element('dl', 'controls', ...rows);
}
