import { CHEST_HEIGHT, EYE_HEIGHT, WAIST_HEIGHT } from '../actors/Actor';
import type { Enemy } from '../actors/Enemy';
import { peopleAmong, type Person } from '../actors/Person';
import type { Player } from '../actors/Player';
import type { World } from '../actors/World';
import { transform } from '../animation/affine';
import { castOf, GOLDEN_SHARE, type CastPart } from '../animation/casting';
import { Direction, type Handling } from '../animation/Direction';
import { enemyActing } from '../animation/enemyActing';
import { inFist } from '../animation/inFist';
import { Handiwork } from '../animation/Handiwork';
import { Performer } from '../animation/Performer';
import { personActing } from '../animation/personActing';
import type { BodyPlace } from '../animation/BodyPlacement';
import { playerActing, type Held } from '../animation/playerActing';
import type { Intent } from '../animation/Posture';
import { Skeleton } from '../animation/Skeleton';
import { facing } from '../math/angle';
import { boundsOf, centreOf } from '../math/bounds';
import { lerp } from '../math/scalar';
import { ticksIn } from '../math/time';
import { add, addScaled, distance, flatDistance, raised, subtract, type Vec3 } from '../math/vector';
import { aimDirection } from '../systems/AutoAimSystem';
import { nameOf, partOf, walkerNamed } from '../systems/parts';
import { groundActor } from './effects/actorShadow';
import type { Cards } from './effects/Cards';
import { holding, type Figure } from './Figure';
import { LipSync } from './lipSync';
import type { ModelLibrary } from './ModelLibrary';
import type { Scenery } from './Scenery';
import type { Stage } from './Stage';

/** Metres from the chest to the muzzle, for a model with no hand. */
const ARM_AND_BARREL = 0.7;
/** Metres. A longer weapon is carried in both hands. */
const ONE_HANDED = 0.45;
/** Metres from the eyes. A lens within `inside` is first person; within `tooClose`, the player would only block it. */
const LENS = { inside: 0.05, tooClose: 0.38 };
/** In first person, where the top of the neck is kept: metres ahead of the lens, and above it. */
const NECK = { ahead: -0.1, above: -0.02 };
/** The share of the light that a burnt body gives back, and the last ticks of its fire, over which it blackens. */
const CHARRED = { light: 0.35, ticks: ticksIn(5) };

/** Metres in a tick. No stride is so long: a script has put them somewhere else. */
const JUMP = 0.5;
const EYES_OVER_NECK = 0.04;

type Member = Player | Enemy | Person;

interface Shown {
  model: string;
  performer: Performer;
  direction: Direction;
  /** The player's. */
  handiwork?: Handiwork;
  held?: Weapon;
  /** Where the rules last had them. */
  feet: Vec3;
  figure: Figure;
  place: BodyPlace;
}

interface Weapon extends Held {
  grip: Vec3;
  muzzle: Vec3;
}

/** Draws the player, the enemies and the people, lit by the probes where they stand. */
export class ActorsView {
  /** For a shot that the player would only block. */
  hidesPlayer = false;
  private readonly shown = new Map<Member, Shown>();
  private readonly parts: Map<string, CastPart>;
  private readonly lips: LipSync;
  /** As the lens is, and as the player was last posed. */
  private readonly firstPerson = { isSeen: false, isPosed: false };

  constructor(
    private readonly stage: Stage,
    private readonly models: ModelLibrary,
    private readonly world: World,
    private readonly scenery: Scenery,
  ) {
    this.parts = castOf(world.game, world.place.plan);
    this.lips = new LipSync(world);
    for (const actor of this.members) this.show(actor);
  }

  /** The objects that hands are on. */
  get handlings(): Handling[] {
    return [...this.shown.values()].flatMap(({ direction }) => direction.handling ?? []);
  }

  /** As last drawn. */
  get playerPlace(): BodyPlace {
    return this.show(this.world.player).place;
  }

  muzzle(): Vec3 {
    const { world } = this;
    const { performer, held: weapon } = this.show(world.player);
    const { character, animator, placement } = performer;
    if (!weapon || !character.grip) {
      return addScaled(raised(world.player.position, CHEST_HEIGHT), aimDirection(world), ARM_AND_BARREL);
    }
    const held = holding(animator.skeleton, character.grip, weapon.grip);
    return add(placement.latest.position, transform(held, 0, weapon.muzzle));
  }

  /** Where its head and the middle of its trunk are, as last posed. */
  pointsOn(actor: Member): { head: Vec3; trunk: Vec3 } {
    const { character, animator, placement, fallen } = this.show(actor).performer;
    const at = (bone: number | undefined, height: number): Vec3 =>
      add(
        placement.latest.position,
        bone === undefined ? [0, height * (1 - fallen), 0] : animator.skeleton.positionOf(bone),
      );
    return { head: at(character.head, EYE_HEIGHT), trunk: at(character.spine, WAIST_HEIGHT) };
  }

  liesStill(actor: Player | Enemy): boolean {
    return this.show(actor).performer.fallen === 1;
  }

  tick(): void {
    const { members, world, lips } = this;
    lips.tick();
    for (const actor of members) {
      if (this.mustCut(actor)) this.dismiss(actor);
      const shown = this.show(actor);
      const { performer, direction, figure, handiwork } = shown;
      if (handiwork) handiwork.mayStep = !this.firstPerson.isSeen;
      handiwork?.tick();
      performer.face.openness = lips.opennessOf(nameOf(world, actor));
      performer.tick(() => direction.direct());
      shown.feet = raised(actor.position, 0);
      this.fillHand(actor, shown);
      if (actor === world.player) this.posePlayer(performer, figure);
      else figure.pose(performer.animator.skeleton);
    }
    if (this.shown.size > members.length)
      for (const actor of this.shown.keys()) if (!members.includes(actor)) this.dismiss(actor);
  }

  draw(between: number): void {
    for (const [actor, shown] of this.shown) {
      const { performer, figure } = shown;
      const { position } = (shown.place = performer.placement.at(between));
      if (actor === this.world.player) this.noteLens(shown);
      figure.node.position.fromArray(position);
      figure.draw(between);
      this.scenery.lightAt(raised(position, CHEST_HEIGHT * (1 - 0.75 * performer.fallen)), figure.cube);
      if ('kind' in actor && actor.burntBy !== null) char(figure.cube, actor.burning);
    }
  }

  drawShadows(cards: Cards): void {
    for (const [actor, shown] of this.shown)
      if (actor.fallSpeed === 0) groundActor(cards, this.world.place.map, actor, shown);
  }

  private get members(): Member[] {
    const { player, here } = this.world;
    return [player, ...here.enemies, ...peopleAmong(here.objects)];
  }

  private partOf(actor: Member): CastPart {
    const { player, guise, here } = this.world;
    if ('plan' in actor) return { model: actor.model, quirk: (here.objects.indexOf(actor) * GOLDEN_SHARE) % 1 };
    const part = this.parts.get(actor.id);
    if (!part) throw new Error(`The level has no enemy "${actor.id}".`);
    return actor === player ? { ...part, model: guise?.model ?? part.model } : part;
  }

  /** One who is moved at once, or recast, or whose scene is skipped, begins afresh. Nothing is seen to slide or blend. */
  private mustCut(actor: Member): boolean {
    const { model, feet, direction } = this.show(actor);
    const isSkipped = this.world.events.some((event) => event.type === 'cutsceneEnded' && event.skipped);
    return (
      (isSkipped && direction.isDirected) ||
      (actor.fallSpeed === 0 && distance(feet, actor.position) > JUMP) ||
      model !== this.partOf(actor).model
    );
  }

  private show(actor: Member): Shown {
    const known = this.shown.get(actor);
    if (known) return known;
    const { models, world } = this;
    const { model, quirk } = this.partOf(actor);
    const { character } = models.get(model);
    const handiwork = actor === world.player ? new Handiwork(world, character) : undefined;
    const performer = new Performer(character, handiwork?.figure ?? actor, world.place.map, quirk);
    const usual = this.actingOf(actor, performer, quirk);
    const direction = new Direction(performer, world, actor, usual, (who) => this.headOf(who), handiwork);
    // The player bears the flashlight, so their own shadow would be all that it showed.
    const figure = models.place(model, this.scenery.root, !handiwork);
    const place = performer.placement.at(1);
    const shown: Shown = { model, performer, direction, handiwork, figure, place, feet: raised(actor.position, 0) };
    this.shown.set(actor, shown);
    // It may be found feeding, crawling or posed, and must not be seen to stand first.
    if (!handiwork || partOf(world, actor)) performer.tick(() => direction.direct());
    this.fillHand(actor, shown);
    figure.cut(performer.animator.skeleton);
    return shown;
  }

  private actingOf(actor: Member, performer: Performer, quirk: number): () => Intent {
    if ('plan' in actor) return personActing(performer);
    if ('kind' in actor) return enemyActing(performer, this.world, actor, quirk);
    const isAtWork = (): boolean => this.show(actor).handiwork?.job !== undefined;
    return playerActing(performer, this.world, () => this.show(actor).held, isAtWork);
  }

  private headOf(who: string): Vec3 | undefined {
    const walker = walkerNamed(this.world, who);
    const actor = this.members.find((each) => each === walker);
    return actor && raised(this.pointsOn(actor).head, EYES_OVER_NECK);
  }

  private dismiss(actor: Member): void {
    this.shown.get(actor)?.figure.node.dispose();
    this.shown.delete(actor);
  }

  /** With what a script has given them to hold, or else with the player's chosen weapon. */
  private fillHand(actor: Member, shown: Shown): void {
    const { player, game } = this.world;
    const { figure, performer, direction } = shown;
    const weapon = actor === player && player.weapon !== null ? game.items[player.weapon].model : null;
    const isFighting = actor === player && player.state !== 'free';
    const name = (isFighting || direction.holding === undefined ? weapon : direction.holding) ?? undefined;
    if (name === shown.held?.name) return;
    const joint = performer.character.grip;
    const held = (shown.held = name === undefined ? undefined : this.measure(name));
    if (!held || !joint) return figure.attach();
    const fit = name === weapon ? { joint, point: held.grip } : inFist(joint, this.models.get(held.name));
    figure.attach({ figure: this.models.place(held.name, null, false), ...fit });
    figure.cut(performer.animator.skeleton);
  }

  private measure(name: string): Weapon {
    const { character, grip } = this.models.get(name);
    const hull = new Skeleton(character.rig).hull();
    const { low, high } = boundsOf(hull);
    const tip = boundsOf(hull.filter(([, , z]) => z > high[2] - 0.02));
    return { name, grip, muzzle: centreOf(tip), isLong: high[2] - low[2] > ONE_HANDED };
  }

  private noteLens({ performer, figure, place }: Shown): void {
    const { firstPerson } = this;
    const { eye } = this.stage.viewpoint;
    const canHideHead = performer.fallen === 0 && performer.character.head !== undefined;
    firstPerson.isSeen = canHideHead && flatDistance(eye, place.position) < LENS.inside;
    const isInTheWay = !firstPerson.isSeen && distance(eye, raised(place.position, EYE_HEIGHT)) < LENS.tooClose;
    // The pose follows the lens a tick later. Until then the player would be seen headless, or from within.
    figure.node.setEnabled(firstPerson.isSeen === firstPerson.isPosed && !isInTheWay && !this.hidesPlayer);
  }

  /** First person hides the head and keeps the neck behind the lens, however the body leans. Arms and feet are seen. */
  private posePlayer({ character: { head }, animator: { skeleton }, placement }: Performer, figure: Figure): void {
    const { firstPerson } = this;
    if (firstPerson.isSeen && head !== undefined) {
      const neck = addScaled([0, EYE_HEIGHT + NECK.above, 0], facing(placement.latest.heading), NECK.ahead);
      skeleton.moveAll(subtract(neck, skeleton.positionOf(head)));
      skeleton.hide(head);
    }
    if (firstPerson.isPosed === firstPerson.isSeen) figure.pose(skeleton);
    else figure.cut(skeleton);
    firstPerson.isPosed = firstPerson.isSeen;
  }
}

function char(cube: Float32Array, ticksLeft: number): void {
  const light = lerp(CHARRED.light, 1, Math.min(1, ticksLeft / CHARRED.ticks));
  for (let at = 0; at < cube.length; at++) cube[at] *= light;
}
