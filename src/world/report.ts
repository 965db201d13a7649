import { roundsLoaded } from '../actors/inventory';
import type { World } from '../actors/World';
import type { Vec3 } from '../math/vector';
import { hashWorld } from './packedState';

/** What `lowwater replay` prints and `window.lowwater.state()` returns. */
export interface State {
  scene: string;
  level: string;
  tick: number;
  hash: string;
  player: { position: Vec3; heading: number; health: number; ammo: number; items: string[] };
  enemies: { kind: string; position: Vec3; health: number }[];
  flags?: string[];
  /** What is on the screen, in a page. `camera` is a fixed camera's id, if one has the player. */
  shot?: { camera?: string; isCutscene: boolean; isBuilt: boolean };
  frame?: { drawCalls: number; triangles: number };
}

export function report(world: World): State {
  const { position, heading, health, inventory } = world.player;
  return {
    scene: world.ending !== null ? 'ending' : world.transit ? 'door' : 'play',
    level: world.level,
    tick: world.tick,
    hash: hashWorld(world),
    player: {
      position: [...position],
      heading,
      health,
      ammo: roundsLoaded(world.player),
      items: inventory.map(({ item }) => item),
    },
    flags: [...world.flags],
    enemies: world.here.enemies.map(({ kind, position, health }) => ({ kind, position: [...position], health })),
  };
}
