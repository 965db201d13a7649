import { CHEST_HEIGHT } from '../../actors/Actor';
import type { Enemy } from '../../actors/Enemy';
import type { WorldEvent } from '../../actors/events';
import type { World } from '../../actors/World';
import { surfaceUnder } from '../../depth/floors';
import { facing } from '../../math/angle';
import { randomBetween, type RandomStream } from '../../math/random';
import { ticksIn } from '../../math/time';
import { add, movedToward, raised, scale, UP, type Vec3 } from '../../math/vector';
import { damageTo } from '../../systems/DamageSystem';
import type { ActorsView } from '../ActorsView';
import { BURSTS } from './bursts';
import type { Cards } from './Cards';
import type { Burst } from './Particles';
import type { Stains } from './Stains';

/** Radii and distances are metres. */
const BLOOD = { drops: 0.16, scatter: 0.35, dropTicks: ticksIn(0.4), pool: 0.95, poolTicks: ticksIn(5) };
const ANKLE_HEIGHT = 0.25;
const GLOB = { radius: 0.17, halo: 0.45, stain: 0.3, towardEye: 0.3, colour: [0.42, 0.55, 0.17] as Vec3 };

/** Blood, and the bile that is spat. */
export class Wounds {
  /** A pool spreads only under the truly dead: its absence is the sign of one that will rise. */
  private readonly pooled = new WeakSet<Enemy>();

  constructor(
    private readonly world: World,
    private readonly actors: ActorsView,
    private readonly stains: Stains,
    private readonly chance: RandomStream,
    private readonly burst: (bursts: Burst[], position: Vec3, direction: Vec3) => void,
  ) {
    for (const enemy of world.here.enemies) this.pool(enemy, 1);
  }

  tick(): void {
    const { here, game, bullets, events } = this.world;
    for (const event of events) this.react(event);
    for (const enemy of here.enemies) {
      this.pool(enemy, BLOOD.poolTicks);
      if (this.isGathering(enemy, game)) this.burst([BURSTS.drool], this.actors.pointsOn(enemy).head, UP);
    }
    for (const { active, weapon, position } of bullets)
      if (active && weapon === null) this.burst([BURSTS.drool], position, UP);
  }

  /** A glob shines a little, as it gathers and as it flies, so that it can be dodged in the dark. */
  draw(cards: Cards, eye: Vec3): void {
    const { bullets, here, game } = this.world;
    const shine = (centre: Vec3, share: number): void =>
      cards.facingCamera(movedToward(centre, eye, GLOB.towardEye), GLOB.halo, {
        shape: 'glow',
        colour: GLOB.colour,
        alpha: share,
        glows: true,
      });
    for (const { active, weapon, position, lifetime } of bullets) {
      if (!active || weapon !== null) continue;
      cards.facingCamera(position, GLOB.radius, { shape: 'splat', colour: GLOB.colour, alpha: 1, seed: lifetime / 9 });
      shine(position, 0.7);
    }
    for (const enemy of here.enemies) {
      if (!this.isGathering(enemy, game)) continue;
      shine(
        this.actors.pointsOn(enemy).head,
        1 - enemy.timer / (1 + ticksIn(game.enemies[enemy.kind].attack.windUpSeconds)),
      );
    }
  }

  private isGathering({ state, kind }: Enemy, game: World['game']): boolean {
    return state === 'windUp' && game.enemies[kind].attack.spit !== undefined;
  }

  private react(event: WorldEvent): void {
    const { world, actors } = this;
    switch (event.type) {
      case 'bulletHit':
      case 'meleeHit':
        if (event.struck !== 'body') return;
        return this.wound(event.position, event.type === 'bulletHit' ? scale(event.direction, -1) : UP);
      case 'stamp':
        return this.bleed(raised(event.position, 0.2), UP);
      case 'playerHurt':
        return this.bleed(raised(world.player.position, this.isAnkleBite() ? ANKLE_HEIGHT : CHEST_HEIGHT), UP);
      case 'shot': {
        const owner = world.here.enemies.find(({ id }) => id === event.owner);
        return owner && this.burst([BURSTS.bile], actors.pointsOn(owner).head, facing(owner.heading));
      }
      case 'spitLanded':
        this.drip(event.position, 'bile', GLOB.stain);
        return this.burst([BURSTS.bile], event.position, UP);
      case 'enemyDied': {
        const enemy = world.here.enemies.find(({ id }) => id === event.id);
        if (!enemy?.headless) return;
        const { head } = actors.pointsOn(enemy);
        for (let splash = 0; splash < 3; splash++) this.bleed(head, UP);
        return this.burst([BURSTS.gore], head, UP);
      }
      default:
        return;
    }
  }

  private isAnkleBite(): boolean {
    return this.namedIn('enemyStruck').some(({ kind }) => this.world.game.enemies[kind].crawls);
  }

  private namedIn(type: 'enemyStruck' | 'enemyHurt'): Enemy[] {
    const { here, events } = this.world;
    return here.enemies.filter(({ id }) => events.some((event) => event.type === type && event.id === id));
  }

  /** What cannot be hurt strikes sparks, which tells the player to save their rounds. */
  private wound(point: Vec3, direction: Vec3): void {
    const { world } = this;
    const struck = this.namedIn('enemyHurt');
    const isProof = struck.length > 0 && struck.every((enemy) => damageTo(world, enemy, 1) === 0);
    if (isProof) this.burst([BURSTS.sparks], point, direction);
    else this.bleed(point, direction);
  }

  private bleed(wound: Vec3, direction: Vec3): void {
    this.burst([BURSTS.blood, BURSTS.bloodMist], wound, direction);
    this.drip(wound, 'blood', BLOOD.drops);
  }

  private drip(from: Vec3, fluid: 'blood' | 'bile', radius: number): void {
    const scattered = (): number => randomBetween(this.chance, -BLOOD.scatter, BLOOD.scatter);
    const [x, y, z] = add(from, [scattered(), 0, scattered()]);
    const floor = surfaceUnder(this.world.place.map, [x, y, z], 0);
    if (Number.isFinite(floor)) this.stains.spill(fluid, [x, floor, z], radius, BLOOD.dropTicks);
  }

  private pool(enemy: Enemy, spreadTicks: number): void {
    if (enemy.state !== 'dead' || this.pooled.has(enemy) || !this.actors.liesStill(enemy)) return;
    this.pooled.add(enemy);
    const { trunk } = this.actors.pointsOn(enemy);
    const floor = surfaceUnder(this.world.place.map, raised(trunk, BLOOD.scatter), 0);
    const point: Vec3 = Number.isFinite(floor) ? [trunk[0], floor, trunk[2]] : enemy.position;
    this.stains.spill(enemy.burntBy === null ? 'blood' : 'soot', point, BLOOD.pool, spreadTicks, true);
  }
}
