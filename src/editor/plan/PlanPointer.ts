import { useTool } from '../commands';
import { isSamePath, type Path } from '../document/json';
import { move, stepOf } from '../model/arrange';
import type { EditContext } from '../model/EditContext';
import { apart, cellOf, offsetTo, snapSpot, type Spot } from '../model/places';
import type { Session } from '../Session';
import { TOOLS } from '../tools';
import { isBackdrop, thingsAt } from './footprints';
import { handleAt, handlesOf } from './handles';
import type { Viewport } from './Viewport';

/** Pixels. A press that moves less is a click. */
const LEAST_DRAG = 4;
const WHEEL_ZOOM = 0.0015;

/** What a press goes on to do. Without `change`, dragging scrolls the plan. */
interface Press {
  pixel: Spot;
  spot: Spot;
  isDrag: boolean;
  change?: (context: EditContext, to: Spot) => Path | undefined;
  release?: (to: Spot, isDrag: boolean) => void;
}

/** The mouse on the plan. Until a drag ends it is only a sketch: the files change once, on release. */
export class PlanPointer {
  /** Where it rests, if it is over the plan. */
  spot: Spot | undefined;
  sketch: ReturnType<Session['sketch']>;
  private press: Press | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly session: Session,
    private readonly viewport: Viewport,
    private readonly redraw: () => void,
  ) {
    canvas.addEventListener('pointerdown', (event) => this.down(event));
    canvas.addEventListener('pointermove', (event) => this.move(event));
    canvas.addEventListener('pointerup', (event) => this.up(event));
    canvas.addEventListener('pointercancel', () => this.cancel());
    canvas.addEventListener('pointerleave', () => this.leave());
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    canvas.addEventListener('wheel', (event) => this.zoom(event), { passive: false });
  }

  /** Says whether there was a drag to give up. */
  cancel(): boolean {
    const wasPressed = this.press !== undefined;
    this.press = this.sketch = undefined;
    this.redraw();
    return wasPressed;
  }

  private down(event: PointerEvent): void {
    // A field that is being typed in takes its value now, while its thing is still the one selected.
    this.canvas.focus();
    const pixel = pixelOf(event);
    const spot = this.viewport.spotAt(pixel);
    const plan = event.button !== 0 ? {} : this.session.tool === 'select' ? this.selecting(spot) : this.building(spot);
    this.press = { pixel, spot, isDrag: false, ...plan };
    this.canvas.setPointerCapture(event.pointerId);
  }

  private building(from: Spot): Pick<Press, 'change' | 'release'> {
    const { session } = this;
    const { tool, choice } = session;
    return {
      change: (context, to) => (tool === 'select' ? undefined : TOOLS[tool].use(context, { from, to, choice })),
      release: (to) => useTool(session, from, to),
    };
  }

  private selecting(from: Spot): Pick<Press, 'change' | 'release'> {
    const { session } = this;
    const { storey, selected } = session;
    const { zoom } = this.viewport;
    if (!storey) return {};
    const handle = selected && handleAt(handlesOf(selected, storey, zoom), from, zoom);
    const under = thingsAt(storey, from, zoom);
    const held = under.findIndex(({ path }) => isSamePath(path, selected?.path));
    const top = under.at(0);
    const isSmall = top !== undefined && !isBackdrop(top, storey);
    const holdsSelected = held >= 0 && (!isSmall || !isBackdrop(under[held], storey));
    const thing = handle || holdsSelected ? selected : isSmall ? top : undefined;
    const change: Press['change'] =
      thing &&
      ((context, to) => {
        if (handle) handle.dragTo(context, to);
        else move(context, thing, snapSpot(offsetTo(from, to), stepOf(thing, context)));
        return thing.path;
      });
    const release: Press['release'] = (to, isDrag) => {
      if (!isDrag) {
        // Clicking again goes down through a pile.
        const isAgain = apart(cellOf(from), session.cursor) === 0 && held >= 0;
        session.cursor = cellOf(from);
        session.select(under.at(isAgain ? (held + 1) % under.length : 0)?.path);
      } else if (thing && change && session.edit((context) => change(context, to))) session.select(thing.path);
    };
    return { change, release };
  }

  private move(event: PointerEvent): void {
    const { press, session, viewport } = this;
    const pixel = pixelOf(event);
    const spot = (this.spot = viewport.spotAt(pixel));
    if (!press) this.hover(spot);
    else if ((press.isDrag ||= apart(pixel, press.pixel) > LEAST_DRAG)) {
      const { change } = press;
      if (change) this.sketch = session.sketch((context) => change(context, spot));
      else viewport.pan(offsetTo(press.pixel, pixel));
      if (!change) press.pixel = pixel;
    }
    this.redraw();
  }

  private hover(spot: Spot): void {
    const { session } = this;
    const { tool, choice } = session;
    const isShown = tool !== 'select' && !TOOLS[tool].needsDrag;
    this.sketch = isShown
      ? session.sketch((context) => TOOLS[tool].use(context, { from: spot, to: spot, choice }))
      : undefined;
  }

  private up(event: PointerEvent): void {
    const { press } = this;
    this.cancel();
    press?.release?.(press.isDrag ? this.viewport.spotAt(pixelOf(event)) : press.spot, press.isDrag);
  }

  private leave(): void {
    if (this.press) return;
    this.spot = this.sketch = undefined;
    this.redraw();
  }

  private zoom(event: WheelEvent): void {
    event.preventDefault();
    this.viewport.zoomBy(Math.exp(-event.deltaY * WHEEL_ZOOM), pixelOf(event));
    this.redraw();
  }
}

const pixelOf = ({ offsetX, offsetY }: MouseEvent): Spot => [offsetX, offsetY];
