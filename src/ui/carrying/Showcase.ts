import type { World } from '../../actors/World';
import { smoothstep } from '../../math/scalar';
import { ticksIn } from '../../math/time';
import { element } from '../../platform/element';
import { ItemView } from '../../view/ItemView';
import type { Carrying } from './Carrying';
import { paint } from './Picture';

const SHOWN_TICKS = ticksIn(2.4);
/** Pixels on a side. */
const PICTURE = 384;
/** Radians: how far it turns in all, and how much of that is done before it faces the eye. */
const SWING = { whole: 2, first: 1.6 };

/** Holds up each key item for a moment as it is taken. Play goes on behind it, and it keeps time by ticks. */
export class Showcase {
  private readonly canvas = element('canvas', 'showcase');
  private models: string[] = [];
  private ticks = 0;
  private loading: Promise<unknown> | undefined;
  private view: ItemView | undefined;
  private turned = 0;
  private isExposing = false;

  constructor(
    private readonly services: Carrying['services'],
    page: HTMLElement,
  ) {
    this.canvas.hidden = true;
    page.append(this.canvas);
  }

  tick({ events, game, scene, transit, ending }: World): void {
    // What comes out of a catch has been shown already.
    for (const event of events.some(({ type }) => type === 'catchOpened') ? [] : events) {
      if (event.type === 'itemTaken' && game.items[event.item].kind === 'key')
        this.models.push(game.items[event.item].model);
    }
    if (transit || ending !== null) this.models = [];
    if (!scene && (this.models.length === 0 || ++this.ticks === SHOWN_TICKS)) this.finish();
  }

  draw(between: number, isCovered: boolean): void {
    const { canvas, view, models, services } = this;
    canvas.hidden = isCovered || !view;
    if (isCovered || models.length === 0) return;
    this.loading ??= this.load(models[0]);
    const share = (this.ticks + between) / SHOWN_TICKS;
    const [arrived, left] = [smoothstep(0, 0.14, share), smoothstep(0.86, 1, share)];
    const isStill = services.stage.comfort.reducedMotion;
    canvas.style.opacity = String(arrived - left);
    canvas.style.scale = String(isStill ? 1 : 0.7 + 0.3 * arrived - 0.4 * left);
    if (!view || this.isExposing) return;
    const angle = isStill ? 0 : SWING.whole * (0.75 * (1 - (1 - share) ** 6) + 0.25 * share) - SWING.first;
    view.turn(angle - this.turned, 0);
    this.turned = angle;
    this.isExposing = true;
    void view.photograph().then((image) => {
      this.isExposing = false;
      if (view === this.view) paint(canvas, image);
    });
  }

  dispose(): void {
    this.finish();
    this.canvas.remove();
  }

  private load(model: string): Promise<unknown> {
    const { stage, models } = this.services;
    const loading: Promise<unknown> = ItemView.load(stage, models.files, model, PICTURE).then(
      (view) => (this.loading === loading ? (this.view = view) : view.dispose()),
      // The caption has named it, and the inventory will tell of the fault.
      () => undefined,
    );
    return loading;
  }

  private finish(): void {
    if (this.view) this.canvas.width = 0;
    this.view?.dispose();
    this.view = this.loading = undefined;
    this.ticks = this.turned = 0;
    this.isExposing = false;
    this.models.shift();
  }
}
