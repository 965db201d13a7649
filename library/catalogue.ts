// How props and movable things are listed. `npm run props` writes the manual's page from these lists.
import type { Prop } from '../src/kit/prop';
import type { ItemRecipe } from '../src/kit/thing';

export type Origin = 'floor' | 'ground' | 'wall' | 'ceiling' | 'top edge';

/** Its size, variants, options and solidity are found by building it. */
export interface ListedProp {
  build: Prop;
  origin: Origin;
  /** Markdown: what a maker must know to place it. */
  about: string;
}

export interface PropGroup {
  title: string;
  note?: string;
  props: Readonly<Record<string, ListedProp>>;
}

export type ListedThings = Readonly<Record<string, ItemRecipe & { about: string }>>;
