import { element } from '../../platform/element';
import { Stick, type Lean } from '../lean';

/** CSS pixels from the middle to full travel: about a centimetre on a phone. */
const REACH = 52;

/** A stick that appears under the thumb, and is dragged along if the thumb strays past its rim. */
export class FloatingStick {
  readonly zone: HTMLElement;
  private readonly knob = element('div', 'knob');
  private readonly base = element('div', 'stick', this.knob);
  private readonly stick = new Stick();
  private thumb: { id: number; x: number; y: number } | undefined;

  constructor() {
    const zone = (this.zone = element('div', 'stick-zone', this.base));
    zone.addEventListener('pointerdown', (event) => {
      this.thumb ??= { id: event.pointerId, x: event.clientX, y: event.clientY };
      zone.setPointerCapture(event.pointerId);
      this.follow(event);
    });
    zone.addEventListener('pointermove', (event) => this.follow(event));
    for (const type of ['pointerup', 'pointercancel'] as const) {
      zone.addEventListener(type, ({ pointerId }) => pointerId === this.thumb?.id && this.release());
    }
  }

  get lean(): Lean {
    return this.stick.lean;
  }

  release(): void {
    this.thumb = undefined;
    this.stick.move(0, 0);
    this.base.classList.remove('held');
    for (const part of [this.base, this.knob]) part.removeAttribute('style');
  }

  private follow({ pointerId, clientX, clientY }: PointerEvent): void {
    const { thumb } = this;
    if (pointerId !== thumb?.id) return;
    const within = REACH / Math.max(REACH, Math.hypot(clientX - thumb.x, clientY - thumb.y));
    const x = (clientX - thumb.x) * within;
    const y = (clientY - thumb.y) * within;
    Object.assign(thumb, { x: clientX - x, y: clientY - y });
    this.stick.move(x / REACH, y / REACH);
    this.base.classList.add('held');
    Object.assign(this.base.style, { left: `${thumb.x}px`, top: `${thumb.y}px` });
    this.knob.style.translate = `${x}px ${y}px`;
  }
}
