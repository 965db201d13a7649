import { render } from 'preact';
import type { World } from '../../actors/World';
import type { Control } from '../../input/bindings';
import { ticksIn } from '../../math/time';
import { element } from '../../platform/element';
import type { HandledPart } from '../../schema/mechanism';
import type { HeldMechanism } from '../../systems/MechanismSystem';
import { say, t } from '../../text';
import { letteringOf } from '../../view/mechanisms/FacePainter';
import { apart, faceOf, onSameAxle, pixelOf, pointUnder, type FacePoint } from '../../view/mechanisms/layout';
import type { MechanismsView } from '../../view/mechanisms/MechanismsView';
import type { Stage } from '../../view/Stage';
import { CloseUpView, type CloseUpShowing } from './CloseUpView';
import { gripOf } from './grips';
import { Handling } from './Handling';
import { broadcastOf, describePart } from './wording';

/** Pixels by which a finger may miss a part. */
const SLACK = 26;
const REMARK_TICKS = ticksIn(3);

/** The player at one mechanism: takes their pointer, and writes over the picture. It lasts until they step back. */
export class CloseUp {
  readonly handling: Handling;
  private readonly layer = element('div', 'close-up');
  private readonly usualPicture: Stage['forcedPicture'];
  private pointer: number | undefined;
  /** The ticks of the world between which a wrong try is remarked on. */
  private remark = { from: 0, to: 0 };
  private shown = '';

  constructor(
    page: HTMLElement,
    private readonly stage: Stage,
    private readonly world: World,
    private readonly mechanism: HeldMechanism,
    private readonly views: MechanismsView,
  ) {
    const { layer } = this;
    this.handling = new Handling(world, mechanism);
    this.usualPicture = stage.forcedPicture;
    layer.hidden = true;
    page.append(layer);
    layer.addEventListener('pointerdown', (event) => this.touch(event));
    layer.addEventListener('pointermove', (event) => this.follow(event));
    for (const type of ['pointerup', 'pointercancel'] as const)
      layer.addEventListener(type, (event) => this.lift(event));
  }

  /** Says whether it took the press. The one that began a close-up is often followed by another, which moves nothing. */
  press(control: Control): boolean {
    return (control === 'action' && !this.views.hasArrived) || this.handling.press(control);
  }

  /** After each tick of the world. */
  tick(): void {
    const { events, tick } = this.world;
    for (const event of events) {
      if (event.type === 'partMoved') this.remark.to = 0;
      if (event.type !== 'mechanismJudged' || event.verdict !== 'wrong') continue;
      const from = tick + ticksIn(event.seconds);
      this.remark = { from, to: from + REMARK_TICKS };
    }
    this.guide(this.handling.chosen?.id, this.handling.lean);
  }

  /** After the picture has been aimed. */
  draw(isCovered: boolean): void {
    const { layer, stage, handling } = this;
    // On an upright screen the retro picture is too few pixels wide to read a dial by.
    stage.forcedPicture = stage.canvas.clientHeight > stage.canvas.clientWidth ? 'clean' : this.usualPicture;
    layer.hidden = isCovered || !this.views.hasArrived;
    if (layer.hidden) return;
    const showing = this.showing();
    // The page is touched only when something has changed, since this is called for every frame.
    const shown = JSON.stringify([showing, say('{action}')]);
    if (shown !== this.shown)
      render(<CloseUpView {...showing} onPick={(at) => handling.pick(at)} onLeave={() => handling.leave()} />, layer);
    this.shown = shown;
  }

  dispose(): void {
    this.guide(undefined, 0);
    this.stage.forcedPicture = this.usualPicture;
    this.layer.remove();
  }

  private guide(chosen: string | undefined, lean: number): void {
    const view = this.views.subject;
    if (!view) return;
    view.chosen = chosen;
    for (const [id, part] of view.parts) part.lean = id === chosen ? lean : 0;
  }

  private showing(): CloseUpShowing {
    const { handling, mechanism, world, remark } = this;
    const { chosen, values, isGripped, option } = handling;
    const isRemarking = world.tick >= remark.from && world.tick < remark.to;
    const state = chosen ? describePart(mechanism, chosen, values.get(chosen.id) ?? 0, world.game) : '';
    const list = isGripped && chosen?.kind === 'list' ? chosen : undefined;
    return {
      mark: chosen && this.markOf(chosen, values.get(chosen.id) ?? 0),
      status: isRemarking ? say(mechanism.wrong ?? t('mechanisms.wrong')) : state,
      canDrag: chosen !== undefined && 'stops' in chosen,
      isGripped,
      isBusy: mechanism.workings.busy > 0 || mechanism.workings.isSolved,
      list: list && {
        options: ['—', ...list.options.map((text) => say(text))],
        current: option,
      },
      broadcast: broadcastOf(mechanism, values),
    };
  }

  private markOf(part: HandledPart, value: number): CloseUpShowing['mark'] {
    const { mechanism } = this;
    const [x, y] = gripOf(mechanism, part, this.views.subject?.parts.get(part.id)?.spring.now ?? value);
    const em = letteringOf(mechanism);
    const isHand = part.kind === 'turn' && onSameAxle(mechanism, part).length > 1;
    const across = isHand ? 2.2 * em : part.size + 0.4 * em;
    const pixelAt = (point: FacePoint): FacePoint =>
      pixelOf(faceOf(mechanism), this.stage.viewpoint, point, this.layer);
    const [left, top] = pixelAt([x, y]).map(Math.round);
    const perMetre = apart(pixelAt([x - em / 2, y]), pixelAt([x + em / 2, y])) / em;
    const [width, height] = [across, part.kind === 'list' ? 1.9 * em : across].map((metres) =>
      Math.round(metres * perMetre),
    );
    return { left, top, width, height };
  }

  /** Where a pointer is on the face, and the metres by which it may miss. */
  private aimOf({ clientX, clientY }: PointerEvent): [point: FacePoint, slack: number] {
    const [point, beside] = [0, SLACK].map((aside) =>
      pointUnder(faceOf(this.mechanism), this.stage.viewpoint, [clientX + aside, clientY], this.layer),
    );
    return [point, apart(point, beside)];
  }

  private touch(event: PointerEvent): void {
    if (event.target !== this.layer || event.button !== 0 || this.pointer !== undefined) return;
    this.pointer = event.pointerId;
    this.layer.setPointerCapture(event.pointerId);
    this.handling.touch(...this.aimOf(event));
  }

  private follow(event: PointerEvent): void {
    if (event.pointerId === this.pointer) this.handling.dragTo(this.aimOf(event)[0]);
    else if (event.pointerType === 'mouse' && event.target === this.layer)
      this.layer.style.cursor = this.handling.hover(...this.aimOf(event)) ? 'pointer' : '';
  }

  private lift({ pointerId, type }: PointerEvent): void {
    if (pointerId !== this.pointer) return;
    this.pointer = undefined;
    this.handling.lift(type === 'pointercancel');
  }
}
