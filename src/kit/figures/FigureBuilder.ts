import type { Vec3 } from '../../math/vector';
import { Builder } from '../Builder';
import { HEAD_AHEAD, type Expression } from '../motion/face';
import type { PostureMotion } from '../motion/posture';
import {
  ARM_SPREAD,
  OUTWARD,
  type BoneName,
  type Physique,
  type BodySide,
  type RestSkeleton,
} from '../motion/skeleton';

/** How much each bone moves a point. They sum to 1. */
export type Weights = Partial<Record<BoneName, number>>;

/** Weights go by where a point was modelled, so parts that overlap there move as one. */
export type Skinning = (point: Vec3) => Weights;

/** One of the cast. */
export interface CharacterRecipe {
  physique: Physique;
  texelsPerMetre: number;
  build(figure: FigureBuilder): void;
  /** Left out by one who borrows the clips of another with the same physique. */
  motions?(skeleton: RestSkeleton): Record<string, PostureMotion>;
  /** For an `expressive` physique. They are lent with the motions. */
  expressions?: Record<string, Expression>;
}

export type Characters = Readonly<Record<string, CharacterRecipe>>;

/** Collects patches, and how each follows the bones. */
export class FigureBuilder extends Builder {
  /** One for each patch. */
  readonly skins: Skinning[] = [];

  constructor(readonly skeleton: RestSkeleton) {
    super();
  }

  /** Whatever is built inside takes this skin, unless it is given one of its own. */
  skinned(skin: Skinning | BoneName, build: () => void): void {
    const first = this.patches.length;
    build();
    for (let index = first; index < this.patches.length; index++)
      this.skins[index] ??= typeof skin === 'string' ? () => ({ [skin]: 1 }) : skin;
  }

  /** Builds as if the arm hung straight down from the origin. */
  alongArm(side: BodySide, build: () => void): void {
    this.at({ position: this.skeleton.bound[`upperArm${side}`].translation, roll: OUTWARD[side] * ARM_SPREAD }, build);
  }

  /** Builds in millimetres from the middle of the head, at the height of the eyes. */
  inHead(build: () => void): void {
    this.at({ position: [0, this.skeleton.heights.eye, HEAD_AHEAD], scale: 0.001 }, build);
  }
}
