import type { World } from '../../actors/World';
import type { LevelPlan } from '../../schema/level';
import { heldMechanism } from '../../systems/MechanismSystem';
import type { CloseUp } from '../../ui/closeUp/CloseUp';
import type { LevelView } from '../../view/LevelView';
import { hasMechanisms } from '../../view/mechanisms/onDemand';
import type { Services } from '../Screen';

let Fetched: typeof CloseUp | undefined;

export async function loadCloseUps(plan: LevelPlan): Promise<void> {
  if (hasMechanisms(plan))
    Fetched = (await import(/* webpackChunkName: "stagecraft-mechanisms" */ '../../ui/closeUp/CloseUp')).CloseUp;
}

/** The close-up that the world now calls for. One that is open goes on, or else is disposed of. */
export function closeUpFor(
  { page, stage }: Services,
  world: World,
  { mechanisms }: LevelView,
  open?: CloseUp,
): CloseUp | undefined {
  const held = heldMechanism(world);
  if (held === open?.handling.mechanism) return open;
  open?.dispose();
  return held && mechanisms && Fetched && new Fetched(page, stage, world, held, mechanisms);
}
