// Labelled form controls, each of which reports its own changes.
import { element } from '../../platform/element';

export function choice(label: string, options: string[], chosen: number, change: (index: number) => void): HTMLElement {
  const select = element('select', '', ...options.map((text) => element('option', '', text)));
  select.ariaLabel = label;
  select.selectedIndex = chosen;
  select.addEventListener('change', () => change(select.selectedIndex));
  return element('label', '', label, select);
}

export function slider(
  label: string,
  [min, max, step]: readonly [min: number, max: number, step: number],
  value: number,
  change: (value: number) => void,
): HTMLElement {
  const input = Object.assign(element('input', ''), { type: 'range', min, max, step, value, ariaLabel: label });
  const shown = element('output', '', String(value));
  input.addEventListener('input', () => {
    shown.value = input.value;
    change(input.valueAsNumber);
  });
  return element('label', '', label, input, shown);
}

export function toggle(label: string, checked: boolean, change: (checked: boolean) => void): HTMLElement {
  const input = Object.assign(element('input', ''), { type: 'checkbox', checked });
  input.addEventListener('change', () => change(input.checked));
  return element('label', 'toggle', input, label);
}

export function button(label: string, press: () => void): HTMLElement {
  const made = element('button', '', label);
  made.addEventListener('click', press);
  return made;
}

export const group = (heading: string, ...fields: HTMLElement[]): HTMLElement =>
  element('fieldset', '', element('legend', '', heading), ...fields);
