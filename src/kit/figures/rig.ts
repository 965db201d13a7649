// From a character to its figure, the weights of its points, and its clips.
import { BONES_PER_VERTEX, type Clip } from '../../formats/rigged';
import { range } from '../curves';
import { bake } from '../motion/bake';
import { skeletonOf, type Skeleton } from '../motion/skeleton';
import { Figure, type Character } from './Figure';

export function figureOf(character: Character): Figure {
  const figure = new Figure(skeletonOf(character.physique));
  character.build(figure);
  return figure;
}

/** For every point of every patch, in order: the bones that move it most, and how much. */
export function weightsOf({ patches, skins, skeleton }: Figure): { bones: number[]; weights: number[] } {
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

export const clipsOf = (character: Character, skeleton: Skeleton): Clip[] =>
  Object.entries(character.motions?.(skeleton) ?? {}).map(([name, motion]) => bake(skeleton, name, motion));
