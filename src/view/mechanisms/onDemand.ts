// Mechanisms are drawn by a script of their own, which is fetched with the first level that has one.
import type { LevelPlan } from '../../schema/level';
import type { MechanismsView } from './MechanismsView';

let Fetched: typeof MechanismsView | undefined;

export const hasMechanisms = ({ objects }: LevelPlan): boolean => objects.some(({ type }) => type === 'mechanism');

export async function loadMechanisms(plan: LevelPlan): Promise<void> {
  if (!hasMechanisms(plan)) return;
  const module = await import(/* webpackChunkName: "stagecraft-mechanisms" */ './MechanismsView');
  await module.loadTypefaces();
  Fetched = module.MechanismsView;
}

/** Nothing, for a level with none. */
export const mechanismsViewOf = (...given: ConstructorParameters<typeof MechanismsView>): MechanismsView | undefined =>
  Fetched && hasMechanisms(given[3].place.plan) ? new Fetched(...given) : undefined;
