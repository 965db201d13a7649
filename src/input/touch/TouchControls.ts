import { element } from '../../platform/element';
import { t } from '../../text';
import type { Lean } from '../lean';
import type { InputRouter } from '../InputRouter';
import { FloatingStick } from './FloatingStick';
import { FIRE_ICON, ICON_BOX, ICONS, TOUCH_BUTTONS, type TouchButton } from './icons';

const SVG = 'http://www.w3.org/2000/svg';
/** These open a menu, so they act when the finger lifts. Otherwise the lift would click whatever had opened beneath it. */
const ON_LIFT: TouchButton[] = ['inventory', 'map', 'pause'];

/** A stick for the left thumb and buttons for the right, laid over the picture. `touch.css` places them. */
export class TouchControls {
  private readonly stick = new FloatingStick();
  private readonly buttons = new Map(TOUCH_BUTTONS.map((control) => [control, this.button(control)]));
  private readonly layer = element('div', 'touch-controls', this.stick.zone, ...this.buttons.values());

  constructor(
    page: HTMLElement,
    private readonly board: InputRouter,
  ) {
    this.layer.hidden = true;
    // Safari zooms on a double tap and magnifies on a long one, whatever `touch-action` says. No click follows either.
    for (const type of ['touchstart', 'touchend', 'contextmenu']) {
      this.layer.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
    }
    page.append(this.layer);
  }

  get lean(): Lean {
    return this.stick.lean;
  }

  show(isShown: boolean): void {
    if (this.layer.hidden !== isShown) return;
    this.layer.hidden = !isShown;
    this.release();
    // The language may have changed behind a menu.
    for (const [control, button] of this.buttons) button.ariaLabel = t(`controls.${control}`);
  }

  /** Shows which toggles are on. */
  light(latched: Record<'aim' | 'run', boolean>): void {
    for (const control of ['aim', 'run'] as const) {
      const button = this.buttons.get(control);
      if (button && button.ariaPressed !== String(latched[control])) button.ariaPressed = String(latched[control]);
    }
    this.layer.classList.toggle('aiming', latched.aim);
  }

  release(): void {
    this.stick.release();
    this.board.releaseDevice('touch');
    for (const button of this.buttons.values()) button.classList.remove('held');
  }

  private button(control: TouchButton): HTMLElement {
    const icons = control === 'action' ? [ICONS.action, FIRE_ICON] : [ICONS[control]];
    // Not a <button>: it must never take the focus from a menu.
    const button = element('div', 'touch-button', ...icons.map(iconOf));
    button.role = 'button';
    button.dataset.control = control;
    const press = (): boolean => this.board.press('touch', control, { play: control });
    const lift = (): void => {
      button.classList.remove('held');
      this.board.release('touch', control);
    };
    button.addEventListener('pointerdown', ({ pointerId }) => {
      button.setPointerCapture(pointerId);
      button.classList.add('held');
      if (!ON_LIFT.includes(control)) press();
    });
    button.addEventListener('pointerup', () => {
      if (ON_LIFT.includes(control) && button.classList.contains('held')) press();
      lift();
    });
    button.addEventListener('pointercancel', lift);
    return button;
  }
}

function iconOf(strokes: string): SVGElement {
  const icon = document.createElementNS(SVG, 'svg');
  icon.setAttribute('viewBox', ICON_BOX);
  icon.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', strokes);
  return icon;
}
