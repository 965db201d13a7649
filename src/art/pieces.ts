import type { Vec3 } from '../math/vector';
import type { PiecePlan } from '../world/schema/scenery';
import type { Builder } from './Builder';
import { FITTINGS } from './fittings';
import { hash } from './noise';
import type { PropRegistry } from './prop';
import { PROPS } from './props';

/** Everything that a level's piece may name. */
export const PIECES: PropRegistry = { ...FITTINGS, ...PROPS };

/** A seed from a place, so that adding one piece to a level changes no other. */
const seedAt = ([x, y, z]: Vec3): number => hash(x * 100, y * 100, z * 100) * 2 ** 32;

export function buildPiece(builder: Builder, piece: PiecePlan): void {
  builder.seeded(seedAt(piece.position), () =>
    builder.at(piece, () => builder.with({ density: piece.density }, () => PIECES[piece.prop](builder, piece))),
  );
}
