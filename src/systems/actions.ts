// What each of a script's actions does.
import { isAlive } from '../actors/Actor';
import { ticksIn } from '../math/time';
import type { Action } from '../world/schema/script';
import type { Scene, Script, World } from '../world/World';
import { remove, spawn } from './AppearanceSystem';
import { hurtEnemy, hurtPlayer } from './DamageSystem';
import { closeDoor, openDoor, teleport } from './DoorSystem';
import { clearFlag, setFlag } from './flags';
import { startGlide } from './GlideSystem';
import { giveItem, takeAway } from './InventorySystem';
import { startLift } from './LiftSystem';
import { chooseMusic } from './music';
import { notice } from './SenseSystem';
import { turnTide } from './WaterSystem';

export function perform(world: World, script: Script, action: Action): void {
  const { events, here } = world;
  switch (action.do) {
    case 'set':
      return setFlag(world, action.flag);
    case 'clear':
      return clearFlag(world, action.flag);
    case 'give':
      return giveItem(world, action);
    case 'take':
      return takeAway(world, action);
    case 'spawn':
      return spawn(world, action.id);
    case 'remove':
      return remove(world, action.id);
    case 'move':
      return startGlide(world, action.id, action.to, action.seconds);
    case 'open':
    case 'close':
      return work(world, action.id, action.do === 'open');
    case 'tide':
      return turnTide(world, action.to);
    case 'teleport':
      return teleport(world, action);
    case 'resume':
      return endScene(world, script, false);
    case 'hurt': {
      const enemy = here.enemies.find(({ id }) => id === action.id);
      if (enemy) hurtEnemy(world, enemy, action.damage, action.reels);
      else if (action.id === undefined) hurtPlayer(world, action.damage);
      break;
    }
    case 'send': {
      const enemy = here.enemies.find(({ id }) => id === action.id);
      if (enemy && isAlive(enemy)) notice(world, enemy, action.to ?? world.player.position);
      break;
    }
    case 'caption': {
      const { text, speaker, radio, seconds } = action;
      events.push({ type: 'caption', text, speaker, radio, seconds });
      script.wait = ticksIn(seconds);
      break;
    }
    case 'lead':
      if (world.lead !== action.text) events.push({ type: 'leadChanged', text: action.text });
      world.lead = action.text;
      break;
    case 'wait':
      script.wait = ticksIn(action.seconds);
      break;
    case 'sound':
      events.push({ type: 'sound', name: action.name, position: action.position });
      break;
    case 'music':
      return chooseMusic(world, script, action.name);
    case 'shake':
      events.push({ type: 'shake', strength: action.strength });
      break;
    case 'lights':
      here.light = action.to;
      break;
    case 'scene':
      beginScene(world, script);
      break;
    case 'camera':
      beginScene(world, script).camera = { move: action, ticks: 0 };
      script.wait = ticksIn(action.seconds);
      break;
    case 'ending':
      if (world.ending === null) events.push({ type: 'ending', name: action.name });
      world.ending ??= action.name;
  }
}

function beginScene(world: World, script: Script): Scene {
  if (!world.scene) world.events.push({ type: 'sceneBegan' });
  script.hasScene = true;
  return (world.scene ??= { camera: null });
}

export function endScene(world: World, script: Script, skipped: boolean): void {
  if (!script.hasScene) return;
  script.hasScene = false;
  world.scene = null;
  world.events.push({ type: 'sceneEnded', skipped });
}

/** Opening needs no key or code, then or after. A lift opens upward. */
function work(world: World, id: string, isOpening: boolean): void {
  const object = world.here.objects.find((each) => each.id === id);
  if (!object) return;
  if (isOpening) object.keyTurned = object.codeGiven = true;
  if (object.type === 'door') (isOpening ? openDoor : closeDoor)(world, object);
  if (object.type === 'lift' && object.goal !== Number(isOpening)) startLift(world, object);
}
