import { cloneElement, render, type VNode } from 'preact';
import type { MenuSound } from '../audio/cues';
import type { Control } from '../input/bindings';
import { element } from '../platform/element';
import { adjust, focusableAround, focusablesIn, moveFocus } from './menus/focus';
import { MenuLayerContext, type MenuLayer } from './menus/MenuLayer';

export { useControls, useMenus } from './menus/MenuLayer';

/** A stack of views. Those underneath keep their state and their focus; the top one has the controls. */
export class Menus {
  sound: (name: MenuSound) => void = () => undefined;
  /** Called when the first view opens, and when the last closes. */
  onToggle: () => void = () => undefined;
  /** Called when any view opens or closes. */
  onChange: () => void = () => undefined;
  private layers: MenuLayer[] = [];
  private lastId = 0;
  private readonly root = element('div', 'menus');

  constructor(parent: HTMLElement) {
    parent.append(this.root);
    this.root.addEventListener('pointermove', (event) => this.followMouse(event));
    this.root.addEventListener('focusin', () => this.noteFocus());
    this.root.addEventListener('click', (event) => this.soundClick(event), { capture: true });
    // A view that redraws itself may take away the very button that had the focus.
    new MutationObserver(() => this.keepFocus()).observe(this.root, { childList: true, subtree: true });
  }

  get isOpen(): boolean {
    return this.layers.length > 0;
  }

  /** How many views could be backed out of, one after another. */
  get closableCount(): number {
    return this.layers.length - 1 - this.layers.findLastIndex(({ cancel }) => !cancel);
  }

  /** In place of whatever is open. */
  open(view: VNode): void {
    this.show([this.layerOf(view)]);
  }

  push(view: VNode): void {
    this.show([...this.layers, this.layerOf(view)]);
  }

  pop(): void {
    this.show(this.layers.slice(0, -1));
  }

  close(): void {
    this.show([]);
  }

  /** Draws every view afresh, as after a change of language or of the world. */
  redraw(): void {
    const top = this.layers.at(-1);
    const views = this.layers.map((layer) => (
      <div key={layer.id} class="layer" inert={layer !== top}>
        <MenuLayerContext.Provider value={layer}>{cloneElement(layer.view, {})}</MenuLayerContext.Provider>
      </div>
    ));
    render(views, this.root);
    this.keepFocus();
  }

  /** Says whether a menu took the press. An open one takes them all. */
  press(control: Control): boolean {
    const [top, node] = [this.layers.at(-1), this.root.lastElementChild];
    if (!top || !node) return false;
    const listeners = [...top.listeners].sort((a, b) => b.rank - a.rank);
    if (listeners.some(({ handler }) => handler(control))) return true;
    this.keepFocus();
    const { focused } = top;
    if (control === 'action') focused?.click();
    else if (control === 'cancel' || control === 'pause') this.cancel(top);
    else if (control === 'next' || control === 'previous') this.stepFocus(node, focused, control === 'next' ? 1 : -1);
    else if (control === 'left' || control === 'right') {
      if (adjust(focused, control === 'left' ? -1 : 1) || moveFocus(node, focused, control)) this.sound('move');
    } else if ((control === 'up' || control === 'down') && moveFocus(node, focused, control)) this.sound('move');
    return true;
  }

  private layerOf(view: VNode): MenuLayer {
    return { id: ++this.lastId, menus: this, view, listeners: new Set() };
  }

  private show(layers: MenuLayer[]): void {
    const wasOpen = this.isOpen;
    this.layers = layers;
    this.redraw();
    if (wasOpen !== this.isOpen) this.onToggle();
    this.onChange();
  }

  private cancel({ cancel }: MenuLayer): void {
    if (!cancel) return;
    this.sound('cancel');
    cancel();
  }

  private stepFocus(node: Element, focused: HTMLElement | undefined, by: number): void {
    const all = focusablesIn(node);
    all.at((all.findIndex((each) => each === focused) + by) % all.length)?.focus();
  }

  private noteFocus(): void {
    const [top, active] = [this.layers.at(-1), focusableAround(document.activeElement)];
    if (top && active && this.root.lastElementChild?.contains(active)) top.focused = active;
  }

  private keepFocus(): void {
    const [top, node] = [this.layers.at(-1), this.root.lastElementChild];
    if (!top || !node) return;
    // A window without the focus sends no focus events.
    this.noteFocus();
    if (node.contains(document.activeElement)) return;
    const all = focusablesIn(node);
    top.focused = all.find((each) => each === top.focused) ?? all.find((each) => each.autofocus) ?? all.at(0);
    top.focused?.focus();
  }

  private followMouse({ pointerType, buttons, target }: PointerEvent): void {
    const under = focusableAround(target);
    if (pointerType !== 'mouse' || buttons !== 0 || !under || under === document.activeElement) return;
    under.focus({ preventScroll: true });
    this.sound('move');
  }

  /** A button names another sound than `confirm`, or "none", in `data-sound`. */
  private soundClick({ target }: MouseEvent): void {
    const button = target instanceof Element ? target.closest('button') : null;
    if (!button) return;
    // Safari does not focus a button that is clicked.
    focusableAround(button)?.focus({ preventScroll: true });
    const name = button.ariaDisabled === 'true' ? 'refuse' : (button.dataset.sound ?? 'confirm');
    if (name !== 'none') this.sound(name as MenuSound);
  }
}
