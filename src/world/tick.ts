import { steerEnemies } from '../systems/AISystem';
import { revealEnemies, revealObjects } from '../systems/AppearanceSystem';
import { flyBullets } from '../systems/BulletSystem';
import { markChart } from '../systems/ChartSystem';
import { moveActors } from '../systems/DepthCollisionSystem';
import { swingDoors } from '../systems/DoorSystem';
import { floatRafts } from '../systems/FloatSystem';
import { soundFootsteps } from '../systems/FootstepSystem';
import { glideProps } from '../systems/GlideSystem';
import { applyGravity } from '../systems/GravitySystem';
import { moveLifts } from '../systems/LiftSystem';
import { isMenuChoice, obeyMenu } from '../systems/MenuSystem';
import { controlPlayer } from '../systems/PlayerSystem';
import { pursue } from '../systems/PursuitSystem';
import { pushCrates } from '../systems/PushSystem';
import { spreadTrail } from '../systems/RouteSystem';
import { fireTriggers, runScripts, wrapUpScripts } from '../systems/ScriptSystem';
import { sensePlayer } from '../systems/SenseSystem';
import { settleSolids } from '../systems/SolidSystem';
import { stampDown } from '../systems/StampSystem';
import { useLevelObjects } from '../systems/UseSystem';
import { moveWater } from '../systems/WaterSystem';
import { handleWeapon } from '../systems/WeaponSystem';
import { IDLE, type Command } from './Command';
import type { World } from './World';

export const needsLevel = (world: World): boolean => world.transit?.ticksLeft === 0;

export function tick(world: World, command: Command): void {
  if (needsLevel(world)) throw new Error('No tick may run until the next level is entered.');
  world.events = [];
  if (world.ending !== null) return;
  world.tick++;
  if (world.transit) {
    wrapUpScripts(world);
    glideProps(world, true);
    world.transit.ticksLeft--;
  } else if (isMenuChoice(command)) obeyMenu(world, command);
  else play(world, world.scene ? { ...IDLE, skip: command.skip } : command);
}

function play(world: World, command: Command): void {
  controlPlayer(world, command);
  handleWeapon(world, command);
  spreadTrail(world);
  steerEnemies(world);
  moveActors(world);
  soundFootsteps(world);
  flyBullets(world);
  stampDown(world, command);
  useLevelObjects(world, command);
  fireTriggers(world);
  runScripts(world, command);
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
  markChart(world);
}
