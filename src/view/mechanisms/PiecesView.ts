import { stackOf } from '../../actors/inventory';
import type { PartValues } from '../../actors/mechanism';
import { modelOfPiece } from '../../actors/mechanismModels';
import type { World } from '../../actors/World';
import { QUARTER_TURN } from '../../math/angle';
import type { Vec3 } from '../../math/vector';
import type { Game } from '../../schema/game';
import type { Mechanism, PartOf, Piece } from '../../schema/mechanism';
import { TRAY_PITCH } from './FacePainter';
import { LEAF, MODEL_SIZE, type Bench, type Lit } from './PartView';
import { Spring } from './Spring';

const FLIGHT = { pull: 0.11, keeps: 0.62 };
/** Of its size: how high it is lifted on the way. */
const LIFT = 1.6;

interface Loose {
  piece: Piece;
  figure: Lit;
  home: Vec3;
  socket?: PartOf<'socket'> | undefined;
  place: Spring[];
}

/** A mechanism's pieces, each of which goes between its tray and a socket. */
export class PiecesView {
  private readonly all: Loose[];

  constructor(
    { models, face }: Bench,
    private readonly mechanism: Mechanism,
    game: Game,
    values: PartValues,
  ) {
    this.all = (mechanism.pieces ?? []).flatMap((piece) =>
      Array.from({ length: piece.count }, (_, index): Loose => {
        const figure = models.place(modelOfPiece(piece, game), face, false);
        // An item's own model is life size, and made to lie on a table.
        if (piece.item !== undefined && piece.model === undefined) figure.node.rotation.x = QUARTER_TURN;
        else figure.node.scaling.setAll(piece.size / MODEL_SIZE);
        const aside = (index - (piece.count - 1) / 2) * piece.size * TRAY_PITCH;
        return { piece, figure, home: [piece.position[0] + aside, piece.position[1], piece.out + LEAF], place: [] };
      }),
    );
    this.seat(values);
    for (const loose of this.all) loose.place = goalOf(loose).map((metres) => new Spring(metres, FLIGHT));
  }

  tick(values: PartValues): void {
    for (const loose of this.seat(values)) loose.place[2].knock(LIFT * loose.piece.size);
    for (const loose of this.all) goalOf(loose).forEach((metres, axis) => loose.place[axis].tick(metres));
  }

  /** Whatever is in a socket jumps. */
  pluck(socket: string): void {
    const loose = this.all.find((each) => each.socket?.id === socket);
    loose?.place[2].knock(loose.piece.size);
    loose?.place[1].knock(loose.piece.size / 4);
  }

  /** One that the player carries is laid out for as long as they are at the mechanism. */
  draw({ player }: World, given: readonly string[], isHeld: boolean, between: number, light: Float32Array): void {
    for (const { piece, figure, place } of this.all) {
      figure.node.setEnabled(!piece.item || given.includes(piece.id) || (isHeld && !!stackOf(player, piece.item)));
      figure.node.position.fromArray(place.map((spring) => spring.at(between)));
      figure.cube.set(light);
    }
  }

  /** Gives those that have moved. */
  private seat(values: PartValues): Loose[] {
    const { parts, pieces = [] } = this.mechanism;
    const pieceIn = ({ id }: PartOf<'socket'>): Piece | undefined => pieces[(values.get(id) ?? 0) - 1];
    const moved = this.all.filter(({ socket, piece }) => socket && pieceIn(socket) !== piece);
    for (const loose of moved) loose.socket = undefined;
    for (const part of parts) {
      if (part.kind !== 'socket' || this.all.some(({ socket }) => socket === part)) continue;
      const spare = this.all.find(({ socket, piece }) => !socket && piece === pieceIn(part));
      if (spare) moved.push(Object.assign(spare, { socket: part }));
    }
    return moved;
  }
}

const goalOf = ({ socket, home }: Loose): Vec3 => (socket ? [...socket.position, socket.out + 3 * LEAF] : home);
