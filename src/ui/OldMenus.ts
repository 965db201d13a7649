import type { Control } from '../input/bindings';
import { element } from './element';

export interface Choice {
  label: string;
  choose(): void;
}

export interface Menu {
  /** Becomes a class name. */
  kind: 'title' | 'pause' | 'inventory' | 'death' | 'failure';
  heading: string;
  /** Shown above and below the choices. */
  lead?: Node;
  foot?: Node;
  choices: Choice[];
  /** Left out, the menu cannot be backed out of. */
  cancel?: () => void;
}

/** Shows one menu at a time, as real buttons that the keys also work. */
export class Menus {
  private menu: Menu | undefined;
  private buttons: HTMLButtonElement[] = [];
  private readonly layer = element('div', 'menus');

  constructor(parent: HTMLElement) {
    parent.append(this.layer);
  }

  get isOpen(): boolean {
    return this.menu !== undefined;
  }

  open(menu: Menu, focused = 0): void {
    this.menu = menu;
    this.buttons = menu.choices.map((choice) => {
      const button = element('button', '', choice.label);
      button.addEventListener('click', () => choice.choose());
      button.addEventListener('pointermove', () => button.focus());
      return button;
    });
    const choices = element('nav', '', ...this.buttons);
    const panel = element(
      'section',
      `menu ${menu.kind}`,
      element('h1', '', menu.heading),
      menu.lead ?? '',
      choices,
      menu.foot ?? '',
    );
    panel.role = 'dialog';
    panel.ariaLabel = menu.heading;
    this.layer.replaceChildren(panel);
    this.buttons.at(focused)?.focus();
  }

  close(): void {
    this.menu = undefined;
    this.layer.replaceChildren();
  }

  /** Says whether a menu took the press. */
  press(control: Control, code: string): boolean {
    const { menu, buttons } = this;
    if (!menu) return false;
    const focused = Math.max(
      0,
      buttons.findIndex((button) => button === document.activeElement),
    );
    if (control === 'up') buttons.at(focused - 1)?.focus();
    if (control === 'down' || control === 'camera') buttons.at((focused + 1) % buttons.length)?.focus();
    if (control === 'action') buttons.at(focused)?.click();
    const isCancel = control === 'pause' || code === 'KeyV' || (control === 'inventory' && menu.kind === 'inventory');
    if (isCancel) menu.cancel?.();
    return true;
  }
}
