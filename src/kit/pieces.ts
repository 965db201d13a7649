import type { Vec3 } from '../math/vector';
import type { PiecePlan } from '../schema/scenery';
import type { Builder } from './Builder';
import { hash } from './noise';
import type { PropRegistry } from './prop';

/** A seed from a place, so that adding one piece to a level changes no other. */
const seedAt = ([x, y, z]: Vec3): number => hash(x * 100, y * 100, z * 100) * 2 ** 32;

export function buildPiece(builder: Builder, piece: PiecePlan, props: PropRegistry): void {
  builder.seeded(seedAt(piece.position), () =>
    builder.at(piece, () => builder.with({ density: piece.density }, () => props[piece.prop](builder, piece))),
  );
}
