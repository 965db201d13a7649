import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import { IDLE } from '../../src/actors/Command';
import type { World } from '../../src/actors/World';
import { Animator } from '../../src/animation/Animator';
import { castOf } from '../../src/animation/casting';
import type { Character } from '../../src/animation/Character';
import { enemyActing } from '../../src/animation/enemyActing';
import { Performer } from '../../src/animation/Performer';
import type { Clip } from '../../src/animation/Rig';
import { DepthMap } from '../../src/depth/DepthMap';
import { boxPart } from '../../src/formats/boxPart';
import { validate } from '../../src/formats/json';
import { facing } from '../../src/math/angle';
import { TICK } from '../../src/math/time';
import { scale } from '../../src/math/vector';
import type { Game } from '../../src/schema/game';
import { LEVEL_VERSION, levelPlan } from '../../src/schema/level';
import { notice } from '../../src/systems/SenseSystem';
import { tick } from '../../src/systems/tick';
import { Figure } from '../../src/view/Figure';
import { createWorld } from '../../src/world/enterLevel';
import { loadIntoScene, type Crowd } from './stock';

/** Metres. They start in a ring round the player, far enough off to be walking still when the last round ends. */
const RING = 18;

/** All that the game does for an enemy who is chasing: two shambles blended, feet planted by IK, and the head turned. */
export async function ourCrowd(
  glb: Uint8Array,
  character: Character,
  game: Game,
  count: number,
  frames: number,
): Promise<Crowd> {
  const { scene, figures } = await figuresOf(glb, character, count);
  const world = chaseOf(game, count);
  const parts = castOf(game, world.place.plan);
  // The simulation is not animation, so each round's ticks are run beforehand, and played back to stand-ins.
  const cast = structuredClone(world.here.enemies).map((enemy) => {
    const quirk = parts.get(enemy.id)?.quirk ?? 0;
    const performer = new Performer(character, enemy, world.place.map, quirk);
    return { enemy, performer, direct: enemyActing(performer, world, enemy, quirk) };
  });
  return () => {
    const recorded = Array.from({ length: frames }, () => {
      for (const enemy of world.here.enemies) notice(world, enemy, world.player.position);
      tick(world, IDLE);
      return structuredClone(world.here.enemies);
    });
    return (frame) => {
      cast.forEach(({ enemy, performer, direct }, member) => {
        const { position, heading, strideX, strideZ, state } = recorded[frame][member];
        Object.assign(enemy, { position, heading, strideX, strideZ, state, seesPlayer: true });
        performer.tick(direct);
        figures[member].pose(performer.animator.skeleton);
        figures[member].node.position.fromArray(performer.placement.at(0.5).position);
        figures[member].draw(0.5);
      });
      scene.render();
      if (frame === frames - 1 && !cast.every(({ performer }) => performer.gait.isPlaying)) {
        throw new Error('Some of the crowd have stopped walking.');
      }
    };
  };
}

/** Only what the stock crowd does. */
export async function ourClips(
  glb: Uint8Array,
  character: Character,
  [clip, partner]: Clip[],
  count: number,
): Promise<Crowd> {
  const { scene, figures } = await figuresOf(glb, character, count);
  const animators = figures.map(() => new Animator(character.rig));
  animators.forEach(({ body }, member) => body.play(clip, { phase: member / count, loops: true, partner, blend: 0.5 }));
  return () => () => {
    animators.forEach((animator, member) => {
      animator.advance(TICK);
      figures[member].pose(animator.pose());
      figures[member].draw(0.5);
    });
    scene.render();
  };
}

async function figuresOf(
  glb: Uint8Array,
  { rig }: Character,
  count: number,
): Promise<{ scene: Scene; figures: Figure[] }> {
  const { scene, meshes } = await loadIntoScene(glb, false);
  const [node] = rig.skins.keys();
  const templates = meshes.flatMap((mesh) => (mesh instanceof Mesh && mesh.geometry ? [{ mesh, node }] : []));
  const figures = Array.from({ length: count }, () => new Figure(scene, rig, templates));
  await scene.whenReadyAsync();
  return { scene, figures };
}

function chaseOf(game: Game, count: number): World {
  const map = new DepthMap([boxPart('floor', { base: [0, -1, 0], heading: 0, size: [3 * RING, 1, 3 * RING] })]);
  const enemies = Array.from({ length: count }, (_, member) => ({
    id: `${member}`,
    kind: 'zombie',
    position: scale(facing((2 * Math.PI * member) / count), RING),
    facing: (360 * member) / count - 180,
  }));
  const spawns = { default: { position: [0, 0, 0] } };
  const plan = validate('crowd', { version: LEVEL_VERSION, spawns, enemies }, levelPlan);
  return createWorld(game, { id: 'crowd', file: 'crowd', plan, map }, 'default', 1);
}
