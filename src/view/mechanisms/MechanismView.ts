import { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import type { WorldEvent } from '../../actors/events';
import type { ObjectOf } from '../../actors/LevelObject';
import { triesOf, UNTOUCHED, valuesOf, type PartValues } from '../../actors/mechanism';
import { modelOfCase } from '../../actors/mechanismModels';
import { tuneOf } from '../../actors/mechanismTune';
import type { World } from '../../actors/World';
import { CUBE_LENGTH } from '../../formats/probes';
import type { Frame } from '../../kit/frame';
import { radians } from '../../math/angle';
import { clamp, lerp } from '../../math/scalar';
import { ticksIn } from '../../math/time';
import { addScaled } from '../../math/vector';
import type { Workings } from '../../schema/mechanism';
import { currentLanguage } from '../../text';
import type { ModelLibrary } from '../ModelLibrary';
import type { Scenery } from '../Scenery';
import type { Stage } from '../Stage';
import { FacePainter } from './FacePainter';
import { faceOf } from './layout';
import { LEAF, PartView, type Lit } from './PartView';
import { PiecesView } from './PiecesView';
import { Spring } from './Spring';
import { Transfer } from './Transfer';

/** Metres in front of the face at which the room's light is taken. */
const LIGHT_FROM = 0.25;
/** Close to, the eye gets used to a dim room: the light on the face is raised toward `wanted`, by so much at most. */
const ADAPTING = { wanted: 0.42, most: 3.5 };
const GLOW = 0.42;
const CHOSEN_BRIGHTNESS = 1.25;
/** Radians that the case is shaken by a wrong try, and by a right one. */
const JOLT = { wrong: 0.014, confirmed: 0.004, solved: 0.008 };

/** One mechanism on the stage. It reads the world and never writes to it. */
export class MechanismView {
  /** The part that the player is about to work, which catches the light. */
  chosen: string | undefined;
  readonly parts = new Map<string, PartView>();
  private readonly signs: PartView[] = [];
  private readonly node: TransformNode;
  private readonly casing: Lit | undefined;
  private readonly pieces: PiecesView;
  private readonly lit: Transfer;
  private readonly light = new Float32Array(CUBE_LENGTH);
  private readonly jolt = new Spring(0, { pull: 0.6, keeps: 0.85 });
  private values: PartValues;
  private painted: string;
  private playing: { ticks: number; length: number } | undefined;
  /** What is to happen, after so many ticks. */
  private due: { ticks: number; run: () => void }[] = [];

  constructor(
    private readonly stage: Stage,
    models: ModelLibrary,
    private readonly scenery: Scenery,
    private readonly world: World,
    readonly object: ObjectOf<'mechanism'>,
  ) {
    const face = (this.node = new TransformNode('mechanism', stage.scene));
    face.parent = scenery.root;
    const bench = { stage, models, face };
    const [model, [, height, depth]] = [modelOfCase(object), object.size];
    this.casing = model === undefined ? undefined : models.place(model, face);
    this.casing?.node.scaling.fromArray(object.size);
    this.casing?.node.position.set(0, -height / 2, -depth / 2);
    this.values = valuesOf(object, this.workings);
    for (const part of object.parts) {
      if (part.kind === 'sign') this.signs.push(new PartView(bench, object, part, 0));
      else if (part.kind !== 'station' && part.kind !== 'list')
        this.parts.set(part.id, new PartView(bench, object, part, this.values.get(part.id) ?? 0));
    }
    this.pieces = new PiecesView(bench, object, world.game, this.values);
    const painter = this.paint();
    this.painted = this.writing;
    this.lit = new Transfer(stage, face, painter.lit, 1);
    this.lit.node.position.z = 2 * LEAF;
    if (!object.parts.some((part) => part.kind === 'sign' && part.glows)) return;
    const glowing = new Transfer(stage, face, painter.glowing, 0);
    glowing.node.position.z = LEAF;
    glowing.cube.fill(GLOW);
  }

  get face(): Frame {
    return faceOf(this.object);
  }

  tick(): void {
    const { object, world } = this;
    const before = this.values;
    this.values = valuesOf(object, this.workings);
    for (const event of world.events) this.hear(event, before);
    for (const each of this.due) if (each.ticks-- === 0) each.run();
    this.due = this.due.filter(({ ticks }) => ticks >= 0);
    for (const [id, view] of this.parts) view.tick(this.values.get(id) ?? 0);
    this.pieces.tick(this.values);
    this.jolt.tick(0);
    const key = this.parts.get(triesOf(object)?.id ?? '');
    if (key && this.playing) key.wound = Math.min(1, ++this.playing.ticks / this.playing.length);
  }

  /** `closeness` is 1 in its close-up, and 0 from the room. */
  draw(between: number, closeness: number): void {
    const { object, node, light, face } = this;
    node.setEnabled(object.active);
    if (!object.active) return;
    node.position.fromArray(face.origin);
    node.rotation.set(
      -radians(object.tilt),
      radians(object.facing),
      this.stage.comfort.reducedMotion ? 0 : this.jolt.at(between),
    );
    this.scenery.lightAt(addScaled(face.origin, face.z, LIGHT_FROM), light);
    const onFace = face.z.reduce((sum, share, axis) => sum + share * share * light[6 * axis + (share < 0 ? 4 : 1)], 0);
    const gain = lerp(1, clamp(ADAPTING.wanted / onFace, 1, ADAPTING.most), closeness);
    light.set(light.map((each) => Math.min(each * gain, Math.max(each, 1.4 * ADAPTING.wanted))));
    for (const each of [this.casing, this.lit]) each?.cube.set(light);
    for (const sign of this.signs) sign.draw(between, light, 1);
    for (const [id, view] of this.parts) view.draw(between, light, id === this.chosen ? CHOSEN_BRIGHTNESS : 1);
    this.pieces.draw(this.world, this.workings.given, this.workings.isHeld, between, light);
    if (this.painted !== this.writing) this.lit.replace(this.paint().lit);
    this.painted = this.writing;
  }

  private get workings(): Workings {
    return this.object.workings ?? UNTOUCHED;
  }

  /** All that the face's words depend on. */
  private get writing(): string {
    const entries = this.object.parts.map((part) => (part.kind === 'list' ? this.values.get(part.id) : ''));
    return [currentLanguage(), this.workings.confirmed.length, ...entries].join();
  }

  private paint(): FacePainter {
    return new FacePainter(this.object, this.values, this.workings.confirmed);
  }

  private hear(event: WorldEvent, before: PartValues): void {
    if (!('id' in event) || event.id !== this.object.id) return;
    if (event.type === 'mechanismJudged') {
      const later = (seconds: number, run: () => void): number => this.due.push({ ticks: ticksIn(seconds), run });
      if (event.seconds > 0) this.playing = { ticks: 0, length: ticksIn(event.seconds) };
      for (const { socket, at } of tuneOf(this.object, this.values, event.seconds))
        later(at, () => this.pieces.pluck(socket.id));
      later(event.seconds, () => this.jolt.knock(JOLT[event.verdict]));
    }
    if (event.type !== 'partMoved' && event.type !== 'partRefused') return;
    const view = this.parts.get(event.part);
    if (event.type === 'partMoved') return view?.part.kind === 'button' ? view.spring.knock(1) : undefined;
    const way = event.to === (before.get(event.part) ?? 0) - 1 ? -1 : 1;
    // One that is too much for a needle goes most of the way before it is thrown back.
    view?.spring.knock(way * (event.by === undefined ? 0.2 : 0.9));
    const needle = this.parts.get(event.by ?? '');
    if (needle?.part.kind === 'needle') needle.spring.knock(needle.part.most - needle.spring.now);
    this.pieces.pluck(event.part);
  }
}
