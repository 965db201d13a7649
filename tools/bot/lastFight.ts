// The lamp room's fight. The weights are for the Keeper, and the weapons for what follows him in.
import { isAlive } from '../../src/actors/Actor';
import type { Enemy } from '../../src/actors/Enemy';
import type { LevelObject } from '../../src/actors/LevelObject';
import type { World } from '../../src/actors/World';
import { ticksIn } from '../../src/math/time';
import { distance, flatDistance, type Vec3 } from '../../src/math/vector';
import { holds } from '../../src/systems/conditions';
import { objectAtHand } from '../../src/systems/reach';
import { courseTo, goTo, isAtHand, objectOf, until, use, type Job, type Steps } from './jobs';

const BRAKES = ['brake-1', 'brake-2', 'brake-3'];
/** Metres from him at which the bot stops waiting for a weight to wind up; a hasty pull comes a metre sooner. */
const LEAD = 3;
/** Metres that the bot backs away when he has come at it off the plate. */
const RETREAT = 7;
const FALL_SECONDS = 0.4;

const keeperOf = ({ here }: World): Enemy | undefined => here.enemies.find(({ id }) => id === 'keeper');

/** By the brake's own test, which is the painted plate. */
const isUnder = (world: World, { actions = [] }: LevelObject): boolean =>
  actions.some((action) => action.if?.placed !== undefined && holds(world, action.if));

function* standBy(world: World, brake: LevelObject): Steps {
  if (!(yield* goTo(world, (feet) => isAtHand(world, brake, feet))))
    throw new Error(`there is no way to "${brake.id}"`);
  yield { course: courseTo(world.player.position, brake.position) };
}

/** The bot is as late on the brake as its skill makes it, and pulls too soon as often as it would miss a shot. */
export const lastFight: Job = function* (world, fighter) {
  const brakes = BRAKES.map((id) => objectOf(world, id));
  fighter.fleesWithin = LEAD + 1;
  if (!keeperOf(world)) yield* use(BRAKES[0])(world, fighter);
  let keeper: Enemy | undefined;
  while (!(keeper = keeperOf(world))) yield {};
  const him = keeper;
  const gap = (): number => flatDistance(him.position, world.player.position);

  while (isAlive(him)) {
    const lead = ({ position }: LevelObject): number => distance(position, him.position);
    const [brake] = brakes.filter(({ active }) => active).sort((a, b) => lead(b) - lead(a));
    const isHasty = fighter.slips();
    const isDue = (): boolean => isUnder(world, brake) || (isHasty && gap() < LEAD + 1);
    const isWound = (): boolean => brake.behaviour === 'spot' && holds(world, brake.if);
    yield* standBy(world, brake);
    while (isAlive(him) && !isDue() && him.state !== 'windUp') yield {};
    for (let late = fighter.reactionTicks(); late > 0; late--) yield {};
    while (world.player.state !== 'free') yield {};
    while (isDue() && isWound() && objectAtHand(world) !== brake) yield* standBy(world, brake);
    if (isDue() && isWound()) {
      yield { action: true };
      for (let fall = ticksIn(FALL_SECONDS); fall > 0; fall--) yield {};
    }
    if (brake.active && isAlive(him)) {
      const from: Vec3 = [...him.position];
      yield* goTo(world, (feet) => flatDistance(feet, from) > RETREAT);
      while (isAlive(him) && !isWound() && gap() > LEAD) yield {};
    }
  }
  yield* until({ set: ['lamp-lit'] })(world, fighter);
};
