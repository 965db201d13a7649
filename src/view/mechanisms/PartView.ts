import { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import { goesRound, stopsOf } from '../../actors/mechanism';
import { modelOfMount, modelOfPart } from '../../actors/mechanismModels';
import { radians, TURN } from '../../math/angle';
import { hex } from '../../math/colour';
import { clamp, lerp } from '../../math/scalar';
import type { Mechanism, Part } from '../../schema/mechanism';
import type { ModelLibrary } from '../ModelLibrary';
import type { Stage } from '../Stage';
import { Engraver } from './Engraver';
import { paintPlate } from './FacePainter';
import { angleOf, onSameAxle, placeOf, spanOf } from './layout';
import { Spring, type Springiness } from './Spring';
import { Transfer } from './Transfer';

export type ShownPart = Exclude<Part, { kind: 'station' | 'list' }>;

/** A model or a sheet, with a light of its own. */
export interface Lit {
  node: TransformNode;
  cube: Float32Array;
}

/** Where a mechanism's things are made and put. */
export interface Bench {
  stage: Stage;
  models: ModelLibrary;
  face: TransformNode;
}

/** Metres across, at which a part's model is made. */
export const MODEL_SIZE = 0.1;
/** Metres between sheets, and between hands. */
export const LEAF = 0.0006;
const HAND_GAP = 0.004;
const THROW = radians(38);
/** Of its size. */
const PRESS = 0.2;
const LAMP = { off: 0.3, on: 0.75, halo: 3.4 };

const FEEL: Record<ShownPart['kind'], Springiness> = {
  turn: { pull: 0.2, keeps: 0.66 },
  slide: { pull: 0.1, keeps: 0.7 },
  switch: { pull: 0.45, keeps: 0.55 },
  button: { pull: 0.12, keeps: 0.66 },
  socket: { pull: 0.3, keeps: 0.66 },
  needle: { pull: 0.045, keeps: 0.84 },
  lamp: { pull: 0.12, keeps: 0.5 },
  sign: { pull: 0, keeps: 0 },
};

/** One part on the stage, which follows its value on a spring. */
export class PartView {
  readonly spring: Spring;
  /** How far it has been drawn from its value, toward the next, by a finger. */
  lean = 0;
  /** Turns that it has been wound, as it plays. */
  wound = 0;
  private readonly node: TransformNode;
  private readonly moving: Lit | undefined;
  private readonly mount: Lit | undefined;
  private readonly halo: Transfer | undefined;
  private readonly out: number;

  constructor(
    { stage, models, face }: Bench,
    private readonly mechanism: Mechanism,
    readonly part: ShownPart,
    value: number,
  ) {
    const layer = mechanism.parts.indexOf(part);
    const [width, height] = part.kind === 'sign' ? part.size : [part.size, part.size];
    const place = (model: string | undefined, parent: TransformNode): Lit | undefined => {
      const figure = model === undefined ? undefined : models.place(model, parent, false);
      figure?.node.scaling.set(width, height, Math.min(width, height)).scaleInPlace(1 / MODEL_SIZE);
      return figure;
    };
    this.spring = new Spring(part.kind === 'socket' ? 0 : value, FEEL[part.kind]);
    this.out = part.out + 3 * LEAF + (part.kind === 'turn' ? HAND_GAP * onSameAxle(mechanism, part).indexOf(part) : 0);
    this.node = new TransformNode('part', stage.scene);
    this.node.parent = face;
    this.moving = place(modelOfPart(part), this.node);
    this.mount = place(modelOfMount(part), face);
    this.mount?.node.position.set(...part.position, this.out);
    if ('stops' in part && part.drawing && !this.moving)
      this.moving = new Transfer(stage, this.node, paintPlate(part.drawing, width, part.kind === 'turn'), 2 + layer);
    if (part.kind !== 'lamp') return;
    const glow = new Engraver([LAMP.halo * width, LAMP.halo * width], 32);
    glow.blot([0, 0], (LAMP.halo * width) / 2, `${part.colour}70`);
    this.halo = new Transfer(stage, this.node, glow, 2 + layer, 'additive');
  }

  tick(value: number): void {
    const { part, spring } = this;
    let goal = part.kind === 'socket' ? 0 : value;
    if (part.kind === 'needle') goal = clamp(value, 0, part.most);
    if (part.kind === 'turn' && goesRound(part)) {
      const stops = stopsOf(this.mechanism, part);
      // The short way round. Half way, as with two stops, it goes onward.
      goal += stops * Math.round((spring.now - goal) / stops + 0.01);
    }
    spring.tick(goal + this.lean);
  }

  draw(between: number, light: Float32Array, brightness: number): void {
    const { part, node, moving } = this;
    let value = this.spring.at(between);
    if (part.kind === 'needle') value = clamp(value, -0.03 * spanOf(part), 1.03 * spanOf(part));
    const sunk = part.kind === 'button' ? PRESS * part.size * clamp(value, -0.3, 1) : 0;
    node.position.set(...placeOf(part, value), this.out - sunk);
    if (part.kind === 'turn' || part.kind === 'needle') node.rotation.z = -angleOf(part, value);
    if (part.kind === 'switch') node.rotation.x = THROW * (1 - 2 * value);
    if (part.kind === 'button') node.rotation.z = -TURN * this.wound;
    if (part.kind === 'socket') node.rotation.z = value;
    this.mount?.cube.set(light);
    moving?.cube.set(light.map((each) => each * brightness));
    if (part.kind !== 'lamp') return;
    const [colour, glow] = [hex(part.colour), clamp(value, 0, 1)];
    moving?.cube.set(
      light.map((each, at) => lerp(each * LAMP.off * colour[at % 3], LAMP.on * (0.25 + colour[at % 3]), glow)),
    );
    this.halo?.node.setEnabled(glow > 0.02);
    this.halo?.node.scaling.setAll(glow);
  }
}
