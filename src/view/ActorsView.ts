import { CHEST_HEIGHT, EYE_HEIGHT, WAIST_HEIGHT } from '../actors/Actor';
import type { Enemy } from '../actors/Enemy';
import type { Player } from '../actors/Player';
import type { World } from '../actors/World';
import { transform } from '../animation/affine';
import { castOf, type CastPart } from '../animation/casting';
import { enemyActing } from '../animation/enemyActing';
import { Performer } from '../animation/Performer';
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
import { groundActor } from './effects/actorShadow';
import type { Cards } from './effects/Cards';
import { holding, type Figure } from './Figure';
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

interface Shown {
  performer: Performer;
  direct: () => Intent;
  figure: Figure;
  place: BodyPlace;
}

interface Weapon extends Held {
  grip: Vec3;
  muzzle: Vec3;
}

/** Draws the player and the enemies, lit by the probes where they stand. */
export class ActorsView {
  /** For a shot that the player would only block. */
  hidesPlayer = false;
  private readonly shown = new Map<Player | Enemy, Shown>();
  private readonly parts: Map<string, CastPart>;
  private weapon: Weapon | undefined;
  /** As the lens is, and as the player was last posed. */
  private readonly firstPerson = { isSeen: false, isPosed: false };

  constructor(
    private readonly stage: Stage,
    private readonly models: ModelLibrary,
    private readonly world: World,
    private readonly scenery: Scenery,
  ) {
    this.parts = castOf(world.game, world.place.plan);
    for (const actor of [world.player, ...world.here.enemies]) this.show(actor);
    this.arm();
  }

  /** As last drawn. */
  get playerPlace(): BodyPlace {
    return this.show(this.world.player).place;
  }

  muzzle(): Vec3 {
    const { world, weapon } = this;
    const { character, animator, placement } = this.show(world.player).performer;
    if (!weapon || !character.grip) {
      return addScaled(raised(world.player.position, CHEST_HEIGHT), aimDirection(world), ARM_AND_BARREL);
    }
    const held = holding(animator.skeleton, character.grip, weapon.grip);
    return add(placement.latest.position, transform(held, 0, weapon.muzzle));
  }

  /** Where its head and the middle of its trunk are, as last posed. */
  pointsOn(actor: Player | Enemy): { head: Vec3; trunk: Vec3 } {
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
    this.arm();
    for (const actor of [this.world.player, ...this.world.here.enemies]) {
      const { performer, direct, figure } = this.show(actor);
      performer.tick(direct);
      if (actor === this.world.player) this.posePlayer(performer, figure);
      else figure.pose(performer.animator.skeleton);
    }
    if (this.shown.size > 1 + this.world.here.enemies.length) this.dismissRemoved();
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

  private show(actor: Player | Enemy): Shown {
    const known = this.shown.get(actor);
    if (known) return known;
    const { models, world } = this;
    const part = this.parts.get(actor.id);
    if (!part) throw new Error(`The level has no enemy "${actor.id}".`);
    const performer = new Performer(models.get(part.model).character, actor, world.place.map, part.quirk);
    const isEnemy = 'kind' in actor;
    const direct = isEnemy
      ? enemyActing(performer, world, actor, part.quirk)
      : playerActing(performer, world, () => this.weapon);
    // The player bears the flashlight, so their own shadow would be all that it showed.
    const figure = models.place(part.model, this.scenery.root, isEnemy);
    // It may be found feeding or crawling, and must not be seen to stand first.
    if (isEnemy) performer.tick(direct);
    figure.cut(performer.animator.skeleton);
    const shown = { performer, direct, figure, place: performer.placement.at(1) };
    this.shown.set(actor, shown);
    return shown;
  }

  private dismissRemoved(): void {
    for (const [actor, { figure }] of this.shown) {
      if (!('kind' in actor) || this.world.here.enemies.includes(actor)) continue;
      figure.node.dispose();
      this.shown.delete(actor);
    }
  }

  /** Puts the chosen weapon in the player's hand. */
  private arm(): void {
    const { player, game } = this.world;
    const name = player.weapon === null ? undefined : game.items[player.weapon].model;
    if (name === this.weapon?.name) return;
    const { figure, performer } = this.show(player);
    const joint = performer.character.grip;
    const weapon = (this.weapon = name === undefined ? undefined : this.measure(name));
    figure.attach(
      weapon && joint && { figure: this.models.place(weapon.name, null, false), joint, point: weapon.grip },
    );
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
