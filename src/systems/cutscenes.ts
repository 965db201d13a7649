import type { Scene, Script, World } from '../actors/World';

export function beginCutscene(world: World, script: Script): Scene {
  if (!world.scene) world.events.push({ type: 'sceneBegan' });
  script.hasScene = true;
  return (world.scene ??= { camera: null });
}

export function endCutscene(world: World, script: Script, skipped: boolean): void {
  if (!script.hasScene) return;
  script.hasScene = false;
  world.scene = null;
  world.events.push({ type: 'sceneEnded', skipped });
}
