import type { Builder } from './Builder';

/** What a level's piece may say about its prop. Each prop reads those that suit it, and has its own defaults. */
export interface PropOptions {
  text?: string;
  /** Such as "#8a9096". */
  colour?: string;
  /** Metres along X, Y and Z. */
  length?: number;
  height?: number;
  depth?: number;
  /** One of the prop's `variants`. */
  variant?: string;
}

/**
 * Builds about the origin, with its front to +Z. A standing prop's origin is the middle of its base, a wall prop's is
 * on the wall (z = 0), and a hanging prop's is on the ceiling.
 */
export interface Prop {
  (builder: Builder, options: PropOptions): void;
  variants?: readonly string[];
}

export type PropRegistry = Readonly<Record<string, Prop>>;

/** A prop that comes in several kinds. The first is its default. */
export function withVariants<Variant extends string>(
  variants: readonly Variant[],
  build: (builder: Builder, variant: Variant, options: PropOptions) => void,
): Prop {
  const prop: Prop = (builder, options) =>
    build(builder, variants.find((variant) => variant === options.variant) ?? variants[0], options);
  prop.variants = variants;
  return prop;
}
