// The model of each thing in a mechanism, unless the level names one.
import type { Game } from '../schema/game';
import type { Part, Piece } from '../schema/mechanism';
import type { ObjectPlan, PlanOf } from '../schema/objects';

const STOCK: Partial<Record<Part['kind'], string>> = {
  turn: 'part-dial',
  slide: 'part-slider',
  switch: 'part-switch',
  button: 'part-button',
  socket: 'part-socket',
  lamp: 'part-lamp',
  needle: 'part-needle',
};

const MOUNTS: typeof STOCK = {
  switch: 'part-switch-plate',
  button: 'part-socket',
  lamp: 'part-socket',
  needle: 'part-bezel',
};

/** What a stock part is set in, which does not move with it. */
export const modelOfMount = (part: Part): string | undefined =>
  ('model' in part && part.model) || ('travel' in part && part.travel) ? undefined : MOUNTS[part.kind];

/** A part that is a drawing needs none. */
export const modelOfPart = (part: Part): string | undefined =>
  ('model' in part ? part.model : undefined) ?? ('drawing' in part && part.drawing ? undefined : STOCK[part.kind]);

export const modelOfPiece = ({ model, item }: Piece, game: Game): string =>
  model ?? (item !== undefined && Object.hasOwn(game.items, item) ? game.items[item].model : 'part-pin');

/** A mechanism with a model of its own needs none. */
export const modelOfCase = (plan: Pick<PlanOf<'mechanism'>, 'case' | 'model'>): string | undefined =>
  plan.case ?? (plan.model === undefined ? 'case-iron' : undefined);

/** Each with its path inside the object. */
export function mechanismModels(plan: ObjectPlan, game: Game): { model: string; path: string }[] {
  if (plan.type !== 'mechanism') return [];
  return [
    { model: modelOfCase(plan), path: 'case' },
    ...plan.parts.flatMap((part, index) =>
      [modelOfPart(part), modelOfMount(part)].map((model) => ({ model, path: `parts[${index}].model` })),
    ),
    ...(plan.pieces ?? []).map((piece, index) => ({
      model: modelOfPiece(piece, game),
      path: `pieces[${index}].model`,
    })),
  ].flatMap(({ model, path }) => (model === undefined ? [] : { model, path }));
}
