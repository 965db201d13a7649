import { IDLE, type Command } from '../actors/Command';
import type { World } from '../actors/World';
import { countStrides, directActors, endParts, wrapUpParts } from './ActingSystem';
import { steerEnemies } from './AISystem';
import { revealEnemies, revealObjects } from './AppearanceSystem';
import { flyBullets } from './BulletSystem';
import { markMap } from './MapSystem';
import { moveActors } from './DepthCollisionSystem';
import { swingDoors } from './DoorSystem';
import { floatRafts } from './FloatSystem';
import { soundFootsteps } from './FootstepSystem';
import { glideProps } from './GlideSystem';
import { applyGravity } from './GravitySystem';
import { carryScripts } from './leavingLevels';
import { moveLifts } from './LiftSystem';
import { commandAtMechanism, workMechanism } from './MechanismSystem';
import { isMenuChoice, obeyMenu } from './MenuSystem';
import { closeMetObjectives } from './objectives';
import { isOnTheWay } from './parts';
import { movePeople, steerPeople } from './PeopleSystem';
import { controlPlayer } from './PlayerSystem';
import { pursue } from './PursuitSystem';
import { pushCrates } from './PushSystem';
import { spreadTrail } from './RouteSystem';
import { runScripts } from './ScriptSystem';
import { sensePlayer } from './SenseSystem';
import { settleSolids } from './SolidSystem';
import { stampDown } from './StampSystem';
import { runTimers } from './TimerSystem';
import { fireTriggers } from './TriggerSystem';
import { useLevelObjects } from './UseSystem';
import { moveWater } from './WaterSystem';
import { handleWeapon } from './WeaponSystem';

export const needsLevel = (world: World): boolean => world.transit?.ticksLeft === 0;

export function tick(world: World, command: Command): void {
  if (needsLevel(world)) throw new Error('No tick may run until the next level is entered.');
  world.events = [];
  if (world.ending !== null) return;
  world.tick++;
  if (command.saves !== undefined) world.tally.saves = command.saves;
  if (world.transit) {
    carryScripts(world);
    runTimers(world);
    wrapUpParts(world);
    glideProps(world, true);
    world.transit.ticksLeft--;
  } else if (isMenuChoice(command)) obeyMenu(world, command);
  else if (world.scene || isOnTheWay(world, world.player))
    play(world, { ...IDLE, skip: command.skip, topic: command.topic });
  else play(world, commandAtMechanism(world, command));
}

function play(world: World, command: Command): void {
  controlPlayer(world, command);
  handleWeapon(world, command);
  spreadTrail(world);
  steerEnemies(world);
  steerPeople(world);
  directActors(world, command);
  moveActors(world);
  movePeople(world);
  countStrides(world);
  soundFootsteps(world);
  flyBullets(world);
  stampDown(world, command);
  useLevelObjects(world, command);
  runTimers(world);
  fireTriggers(world);
  runScripts(world, command);
  workMechanism(world, command);
  closeMetObjectives(world);
  endParts(world);
  revealObjects(world);
  revealEnemies(world);
  pursue(world);
  pushCrates(world);
  swingDoors(world);
  moveLifts(world);
  glideProps(world);
  moveWater(world);
  floatRafts(world);
  applyGravity(world);
  settleSolids(world);
  sensePlayer(world);
  markMap(world);
}
