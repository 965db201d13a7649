// Turns what the player does with keys, a pad, a mouse or a finger into moves of a mechanism's parts.
import type { Command } from '../../actors/Command';
import { stackOf } from '../../actors/inventory';
import { choicesOf, goesRound, isHandled, pieceBrought, valuesOf, type PartValues } from '../../actors/mechanism';
import type { World } from '../../actors/World';
import type { Control } from '../../input/bindings';
import { clamp, wrapIndex } from '../../math/scalar';
import type { HandledPart, PartOf } from '../../schema/mechanism';
import type { HeldMechanism } from '../../systems/MechanismSystem';
import { apart, type FacePoint } from '../../view/mechanisms/layout';
import { partAt, partToward, stopsDragged, stopsTapped } from './grips';

const WAYS: Partial<Record<Control, FacePoint>> = { left: [-1, 0], right: [1, 0], up: [0, 1], down: [0, -1] };
/** Of the way to the next stop: how far a drag must go to reach it, and how much of that the part follows till then. */
const DETENT = { gives: 0.55, follows: 0.6 };
/** Of a pointer's slack. A press that moves less is a tap. */
const TAP = 0.25;

type Stepped = PartOf<'turn' | 'slide'>;

interface Drag {
  part: Stepped;
  began: FacePoint;
  last: FacePoint;
  /** Metres that it may move and still be a tap; none, once it has moved farther. */
  still: number;
}

export class Handling {
  chosen: HandledPart | undefined;
  /** The arrows move the chosen part, or go through its list, and do not choose another. */
  isGripped = false;
  /** In a list that is open. */
  option = 0;
  private drag: Drag | undefined;
  /** The stops that a part has yet to be moved by. It goes one a tick. */
  private owed: { part: Stepped; stops: number } | undefined;
  private readonly queue: (() => Partial<Command>)[] = [];

  constructor(
    private readonly world: World,
    readonly mechanism: HeldMechanism,
  ) {
    const parts = mechanism.parts.filter(isHandled);
    // A part that is stuck makes a poor start.
    this.chosen = parts.find(({ needs }) => needs === undefined) ?? parts.at(0);
  }

  get values(): PartValues {
    return valuesOf(this.mechanism, this.mechanism.workings);
  }

  /** How far a finger has drawn the chosen part toward its next stop. */
  get lean(): number {
    const { drag, owed } = this;
    if (!drag || !owed) return 0;
    return clamp(owed.stops, -0.5, 0.5) * DETENT.follows * (this.stepOf(drag.part, Math.sign(owed.stops)) ? 1 : 0.3);
  }

  /** Says whether it had a use for the press. */
  press(control: Control): boolean {
    const { chosen, mechanism } = this;
    const way = WAYS[control];
    if (control === 'cancel') {
      if (this.isGripped) this.isGripped = false;
      else this.leave();
    } else if (!chosen) return false;
    else if (control === 'action') this.act(chosen);
    else if (way && this.isGripped) this.push(chosen, way);
    else if (way) this.choose(partToward(mechanism, chosen, way));
    else if (control === 'next' || control === 'previous') {
      const all = mechanism.parts.filter(isHandled);
      this.choose(all[wrapIndex(all.indexOf(chosen) + (control === 'next' ? 1 : -1), all.length)]);
    } else return false;
    return true;
  }

  leave(): void {
    this.queue.push(() => ({ leave: true }));
  }

  /** `slack` is the metres by which a pointer may miss. Says whether there is a part there. */
  hover(point: FacePoint, slack: number): boolean {
    const part = partAt(this.mechanism, this.values, point, slack);
    if (part && part !== this.chosen && !this.isGripped && !this.drag) this.choose(part);
    return part !== undefined;
  }

  touch(point: FacePoint, slack: number): void {
    const wasListing = this.isGripped && this.chosen?.kind === 'list';
    this.isGripped = false;
    const part = wasListing ? undefined : partAt(this.mechanism, this.values, point, slack);
    if (!part) return;
    this.choose(part);
    if (!('stops' in part)) return this.act(part);
    this.drag = { part, began: point, last: point, still: TAP * slack };
    this.owed = { part, stops: 0 };
  }

  dragTo(point: FacePoint): void {
    const { drag, owed } = this;
    if (!drag || !owed || apart(point, drag.began) < drag.still) return;
    owed.stops += stopsDragged(drag.part, drag.last, point);
    Object.assign(drag, { last: point, still: 0 });
  }

  /** A pointer that the browser has taken away has tapped nothing. */
  lift(isCancelled = false): void {
    const { drag } = this;
    this.drag = undefined;
    if (!drag?.still || isCancelled) return;
    const { part, began } = drag;
    this.owed = { part, stops: stopsTapped(this.mechanism, part, this.valueOf(part), began) };
  }

  /** Fills in the list that is open. */
  pick(option: number): void {
    const { chosen } = this;
    this.isGripped = false;
    if (chosen && option !== this.valueOf(chosen)) this.queue.push(() => ({ work: [chosen.id, option] }));
  }

  /** For the next tick. */
  take(): Partial<Command> {
    if (this.world.events.some(({ type }) => type === 'partRefused')) this.owed = this.drag = undefined;
    const { owed } = this;
    if (!owed || Math.abs(owed.stops) < DETENT.gives) return this.queue.shift()?.() ?? {};
    const by = Math.sign(owed.stops);
    const work = this.stepOf(owed.part, by);
    if (work) owed.stops -= by;
    else if (!this.drag) this.owed = undefined;
    return work ? { work } : (this.queue.shift()?.() ?? {});
  }

  private choose(part: HandledPart): void {
    this.chosen = part;
    this.isGripped = false;
  }

  private act(part: HandledPart): void {
    if (part.kind === 'list' && this.isGripped) return this.pick(this.option);
    const isFixed = this.mechanism.workings.confirmed.includes(part.id);
    if ('stops' in part || (part.kind === 'list' && !isFixed)) {
      this.isGripped = !this.isGripped;
      this.option = this.valueOf(part);
    } else this.queue.push(() => ({ work: [part.id, this.nextValueOf(part)] }));
  }

  private push(part: HandledPart, [right, up]: FacePoint): void {
    if (part.kind === 'list') this.option = wrapIndex(this.option + right - up, part.options.length + 1);
    if (!('stops' in part)) return;
    const along = part.kind === 'slide' ? Math.sign(right * part.travel[0] + up * part.travel[1]) : 0;
    // At the end of its way it is refused, which the player sees and hears.
    this.queue.push(() => ({ work: this.stepOf(part, along || right + up) ?? [part.id, this.valueOf(part)] }));
  }

  private stepOf(part: Stepped, by: number): Command['work'] {
    const to = goesRound(part) ? wrapIndex(this.valueOf(part) + by, part.stops) : this.valueOf(part) + by;
    return to >= 0 && to < part.stops ? [part.id, to] : undefined;
  }

  /** A socket goes through the pieces at hand, and then is empty again. */
  private nextValueOf(part: HandledPart): number {
    const { mechanism, world } = this;
    const choices = choicesOf(mechanism, this.values, part).filter((to) => {
      const item = pieceBrought(mechanism, mechanism.workings, part, to)?.item;
      return item === undefined || stackOf(world.player, item);
    });
    return choices.find((to) => to > this.valueOf(part)) ?? 0;
  }

  private valueOf({ id }: HandledPart): number {
    return this.values.get(id) ?? 0;
  }
}
