import { isAlive, type Actor } from '../actors/Actor';
import { isDown, type Enemy } from '../actors/Enemy';
import type { Player } from '../actors/Player';
import type { World } from '../actors/World';
import { moveBody } from '../depth/move';
import { wade } from '../depth/wade';
import { Crowd } from './Crowd';
import { isOverTheWaist } from './WaterSystem';

const crowd = new Crowd();

/** Gives each actor as much of its stride as the map, the water and the others allow. */
export function moveActors(world: World): void {
  const actors: (Player | Enemy)[] = isAlive(world.player) ? [world.player] : [];
  for (const enemy of world.here.enemies) if (!isDown(enemy)) actors.push(enemy);
  crowd.gather(actors);
  for (let member = 0; member < actors.length; member++) {
    const actor = actors[member];
    const { strideX, strideZ } = actor;
    const wantedX = actor.position[0] + strideX;
    const wantedZ = actor.position[2] + strideZ;
    if (actor.fallSpeed === 0) {
      crowd.steerClear(member, actor);
      if (actor.strideX !== 0 || actor.strideZ !== 0) stride(world, actor);
      crowd.acceptOrUndo(member, actor);
    }
    actor.strideX = strideX;
    actor.strideZ = strideZ;
    actor.pushX = actor.position[0] - wantedX;
    actor.pushZ = actor.position[2] - wantedZ;
  }
}

function stride(world: World, actor: Player | Enemy): void {
  const isStoppedByWater =
    world.here.waterHeight !== null && !('kind' in actor && world.game.enemies[actor.kind].crossesWater);
  if (isStoppedByWater) wadeIn(world, actor);
  else moveBody(world.place.map, actor);
}

function wadeIn(world: World, actor: Actor): void {
  wade(world.place.map, actor, (feet) => isOverTheWaist(world, feet));
}
