import { roundsLoaded } from '../actors/inventory';
import { hashText } from '../math/hash';
import type { Vec3 } from '../math/vector';
import type { World, WorldState } from './World';

/** What `lowwater replay` prints and `window.lowwater.state()` returns. */
export interface State {
  scene: string;
  level: string;
  tick: number;
  hash: string;
  player: { position: Vec3; heading: number; health: number; ammo: number; items: string[] };
  enemies: { kind: string; position: Vec3; health: number }[];
  frame?: { drawCalls: number; triangles: number };
}

export function hashWorld({ tick, random, player, bullets, flags, level, here, elsewhere, transit }: World): string {
  const state: Partial<WorldState> = { tick, random, player, bullets, flags, level, here, elsewhere, transit };
  return hashText(JSON.stringify(state));
}

export function report(world: World): State {
  const { position, heading, health, inventory } = world.player;
  return {
    scene: world.transit ? 'door' : 'play',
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
    enemies: world.here.enemies.map(({ kind, position, health }) => ({ kind, position: [...position], health })),
  };
}
