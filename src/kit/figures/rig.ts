// From a character to its figure, the weights of its points, and its clips.
import { BONES_PER_VERTEX, type RiggedClip } from '../../formats/rigged';
import { range } from '../curves';
import { bake, bakeExpression } from '../motion/bake';
import { skeletonOf, type RestSkeleton } from '../motion/skeleton';
import { FigureBuilder, type CharacterRecipe } from './FigureBuilder';

export function figureOf(character: CharacterRecipe): FigureBuilder {
  const figure = new FigureBuilder(skeletonOf(character.physique));
  character.build(figure);
  return figure;
}

/** For every point of every patch, in order: the bones that move it most, and how much. */
export function weightsOf({ patches, skins, skeleton }: FigureBuilder): { bones: number[]; weights: number[] } {
  const names: string[] = skeleton.bones.map(({ name }) => name);
  const influences = patches.flatMap(({ points }, patch) =>
    points.flatMap((point) => {
      const strongest = Object.entries(skins[patch](point))
        .filter(([, weight]) => weight > 0.01)
        .sort(([, a], [, b]) => b - a)
        .slice(0, BONES_PER_VERTEX);
      const total = strongest.reduce((sum, [, weight]) => sum + weight, 0);
      return range(BONES_PER_VERTEX).map((slot) =>
        slot < strongest.length ? [names.indexOf(strongest[slot][0]), strongest[slot][1] / total] : [0, 0],
      );
    }),
  );
  return { bones: influences.map(([bone]) => bone), weights: influences.map(([, weight]) => weight) };
}

export const clipsOf = (character: CharacterRecipe, skeleton: RestSkeleton): RiggedClip[] => [
  ...Object.entries(character.motions?.(skeleton) ?? {}).map(([name, motion]) => bake(skeleton, name, motion)),
  ...Object.entries(character.expressions ?? {}).map(([name, face]) => bakeExpression(skeleton, name, face)),
];
