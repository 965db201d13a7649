import { CHEST_HEIGHT, isAlive } from '../../src/actors/Actor';
import type { Command } from '../../src/actors/Command';
import { isDown, isLow, type Enemy } from '../../src/actors/Enemy';
import { countOf, roundsLoaded, stackOf } from '../../src/actors/inventory';
import { PLAYER } from '../../src/actors/Player';
import type { World } from '../../src/actors/World';
import { isInSight } from '../../src/depth/ray';
import { angleBetween, headingTo, radians } from '../../src/math/angle';
import { random, randomBetween, type RandomStream } from '../../src/math/random';
import { ticksIn } from '../../src/math/time';
import { distance, raised } from '../../src/math/vector';
import { isOverTheWaist } from '../../src/systems/WaterSystem';
import { courseTo } from './jobs';

export interface Skill {
  /** The least and the most that the bot takes to answer a new threat. */
  reactionSeconds: [number, number];
  missShare: number;
  /** How often the bot loses its bearings, and stands for as long as it takes to react. */
  dithersAMinute: number;
  strugglesASecond: number;
  healsBelow: number;
  /** Left out, the bot fires what it has. */
  shunsGuns?: boolean;
}

export const SURE: Skill = {
  reactionSeconds: [0, 0],
  missShare: 0,
  dithersAMinute: 0,
  strugglesASecond: 10,
  healsBelow: 50,
};
export const CLUMSY: Skill = {
  reactionSeconds: [0.6, 1.6],
  missShare: 0.3,
  dithersAMinute: 12,
  strugglesASecond: 4,
  healsBelow: 35,
};

/** Metres within which the bot fights a slow enemy, and one that leaps or spits. */
const ENGAGE = { slow: 3.2, ranged: 7.5 };
const ON_TARGET = radians(4);
const MISS_DEGREES = 24;

/** Answers what cannot wait: a grab, a wound, an enemy. It says nothing when the bot is free to get on. */
export class Fighter {
  private readonly answersAt = new WeakMap<Enemy, number>();
  private isMissing = false;
  private dithersUntil = 0;
  /** For jobs that do their own fighting. */
  holdsFire = false;
  /** Metres from the Keeper within which the bot does not stop to fight. */
  fleesWithin = ENGAGE.ranged;

  constructor(
    private readonly skill: Skill,
    private readonly chance: RandomStream,
  ) {}

  next(world: World): Partial<Command> | undefined {
    const { player, tick } = world;
    if (player.state === 'grabbed') return { action: tick % ticksIn(1 / this.skill.strugglesASecond) === 0 };
    const medicine = player.health < this.skill.healsBelow ? medicineFor(world) : undefined;
    if (medicine !== undefined) return { use: medicine };
    if (this.holdsFire) return undefined;
    if (player.state === 'reloading') return {};
    const [enemy] = threatsTo(world, this.fleesWithin).filter((each) => this.hasSeen(world, each));
    const weapon = enemy && this.weaponFor(world, enemy);
    if (weapon) return weapon === player.weapon ? this.attack(world, enemy) : { use: weapon };
    if (wantsReload(world)) return { reload: true };
    return this.isDithering(world) ? {} : undefined;
  }

  attack(world: World, enemy: Enemy): Partial<Command> {
    const { player, game, events } = world;
    if (events.some(({ type }) => type === 'shot' || type === 'swing')) this.isMissing = this.slips();
    const course = courseTo(player.position, enemy.position) + (this.isMissing ? MISS_DEGREES : 0);
    const isReady = player.cooldown === 0 && angleBetween(player.heading, radians(course)) < ON_TARGET;
    const forward = isLow(enemy, game.enemies[enemy.kind]) ? -1 : 0;
    return { aim: true, manualAim: true, course, forward, action: isReady };
  }

  reactionTicks(): number {
    return ticksIn(randomBetween(this.chance, ...this.skill.reactionSeconds));
  }

  slips(): boolean {
    return random(this.chance) < this.skill.missShare;
  }

  private isDithering({ tick }: World): boolean {
    if (random(this.chance) < this.skill.dithersAMinute / ticksIn(60)) this.dithersUntil = tick + this.reactionTicks();
    return tick < this.dithersUntil;
  }

  private hasSeen({ tick }: World, enemy: Enemy): boolean {
    const at = this.answersAt.get(enemy) ?? tick + this.reactionTicks();
    this.answersAt.set(enemy, at);
    return tick >= at;
  }

  /** The heaviest gun for what leaps, the lightest for the rest, and a hook for what is in the way. */
  private weaponFor(world: World, enemy: Enemy): string | undefined {
    const { game, player } = world;
    const owned = Object.entries(game.weapons).filter(([item]) => stackOf(player, item));
    const canReload = (item: string, ammunition: string): boolean =>
      countOf(player, ammunition) > 0 && secondsToStrike(world, enemy) > game.weapons[item].reloadSeconds;
    const guns = owned
      .filter(([item, { ammunition }]) => ammunition && (countOf(player, item) > 0 || canReload(item, ammunition)))
      .sort(([, a], [, b]) => b.magazine - a.magazine);
    if (game.enemies[enemy.kind].attack.leap) guns.sort(([, a], [, b]) => b.power - a.power);
    const isAhead = angleBetween(player.heading, headingTo(player.position, enemy.position)) < Math.PI / 2;
    const hook = owned.find(
      ([, { swing, range }]) => swing && isAhead && distance(enemy.position, player.position) < range,
    );
    return ((this.skill.shunsGuns ? undefined : guns.at(0)) ?? hook)?.[0];
  }
}

/** Nearest first. The bot wastes no round on the Keeper, and while he is close it stops for nothing else. */
function threatsTo(world: World, fleesWithin: number): Enemy[] {
  const { game, player, here, place } = world;
  const away = ({ position }: Enemy): number => distance(position, player.position);
  const isImmortal = ({ kind }: Enemy): boolean => game.enemies[kind].immortal;
  const hunting = here.enemies.filter((enemy) => isAlive(enemy) && !isDown(enemy) && enemy.patience > 0);
  if (hunting.some((enemy) => isImmortal(enemy) && away(enemy) < fleesWithin)) return [];
  return hunting
    .filter((enemy) => {
      const { attack } = game.enemies[enemy.kind];
      const reach = attack.leap || attack.spit ? ENGAGE.ranged : ENGAGE.slow;
      return away(enemy) < reach && !isImmortal(enemy) && !isOverTheWaist(world, enemy.position);
    })
    .filter(({ position }) => isInSight(place.map, raised(player.position, CHEST_HEIGHT), raised(position, 0.8)))
    .sort((a, b) => away(a) - away(b));
}

/** A wound spoils a reload, so the bot starts none that this would cut short. */
function secondsToStrike({ game, player }: World, { kind, position }: Enemy): number {
  const { speed, attack } = game.enemies[kind];
  return Math.max(0, distance(position, player.position) - attack.reach) / speed + attack.windUpSeconds;
}

/** Fills a gun that is under half full, once nothing is hunting the player. */
function wantsReload({ game, player, here, pursuit }: World): boolean {
  if (player.weapon === null || player.state !== 'free' || pursuit) return false;
  const { ammunition, magazine } = game.weapons[player.weapon];
  const isHunted = here.enemies.some((enemy) => isAlive(enemy) && enemy.patience > 0);
  return !isHunted && roundsLoaded(player) < magazine / 2 && stackOf(player, ammunition) !== undefined;
}

/** The one that wastes least. */
function medicineFor({ game, player }: World): string | undefined {
  const waste = (item: string): number => Math.abs(PLAYER.health - player.health - (game.items[item].heals ?? 0));
  const medicines = player.inventory.map(({ item }) => item).filter((item) => game.items[item].heals !== undefined);
  return medicines.sort((a, b) => waste(a) - waste(b)).at(0);
}
