import type { Cutscene, Script, World } from '../actors/World';

export function beginCutscene(world: World, script: Script): Cutscene {
  if (!world.scene) world.events.push({ type: 'cutsceneBegan' });
  script.hasScene = true;
  return (world.scene ??= { camera: null });
}

export function endCutscene(world: World, script: Script, skipped: boolean): void {
  if (!script.hasScene) return;
  script.hasScene = false;
  world.scene = null;
  world.events.push({ type: 'cutsceneEnded', skipped });
}
