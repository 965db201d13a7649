import { holds } from '../../systems/conditions';
import { scriptFrom } from '../../systems/ScriptSystem';
import type { World } from '../../world/World';

/** What the level's triggers last asked for. It is worked out from those that have fired, so a save needs no word of it. */
export function rememberedMusic(world: World): string | undefined {
  const { here, place } = world;
  const done = here.fired.flatMap((id) => {
    const actions = place.plan.triggers.find((trigger) => trigger.id === id)?.actions ?? [];
    const left = scriptFrom(world, `trigger/${id}`)?.left ?? [];
    return actions.slice(0, actions.length - left.length);
  });
  return done.filter((action) => action.do === 'music').findLast((action) => holds(world, action.if))?.name;
}
