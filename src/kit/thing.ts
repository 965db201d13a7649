import type { Builder } from './Builder';

/** Something that the game moves, built about the middle of its base with its front to +Z. */
export interface ItemRecipe {
  build: (builder: Builder) => void;
  texelsPerMetre: number;
}

export type Things = Readonly<Record<string, ItemRecipe>>;
