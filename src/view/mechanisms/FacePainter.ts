// All that is flat on a mechanism's face: its cards, scales, slots and labels, in the player's language.
import type { PartValues } from '../../actors/mechanism';
import type { Mechanism, Part, PartOf, Piece } from '../../schema/mechanism';
import { say } from '../../text';
import { Engraver, inkOn } from './Engraver';
import { angleOf, apart, around, marksOf, onSameAxle, placeOf, spanOf, travelOf } from './layout';
import type { FacePoint, Scaled } from './layout';

/** The height of lettering, as a share of the face's height or of the height that its width would have on a screen. */
const LETTERING = 0.056;
const MOST_TICKS = 60;
const [ENAMEL, SLOT, SHADOW] = ['#e2dac0', '#080706', '#00000090'];
const [PEN, STAMP] = ['#1b2a55', '#8e1f14'];

export const letteringOf = ({ size: [width, height] }: Mechanism): number =>
  LETTERING * Math.max(height, (width * 9) / 16);

export class FacePainter {
  /** What the room lights, and beneath it what is lit from within. */
  readonly lit: Engraver;
  readonly glowing: Engraver;
  private readonly em: number;

  constructor(
    private readonly mechanism: Mechanism,
    private readonly values: PartValues,
    private readonly confirmed: readonly string[],
  ) {
    const [width, height] = mechanism.size;
    this.lit = new Engraver([width, height]);
    this.glowing = new Engraver([width, height], 256);
    this.em = letteringOf(mechanism);
    for (const part of mechanism.parts) if (part.kind === 'sign') this.sign(part);
    for (const part of mechanism.parts) this.part(part);
    for (const piece of mechanism.pieces ?? []) this.tray(piece);
  }

  private sign({ position, size, text, drawing, colour, round, glows }: PartOf<'sign'>): void {
    const { lit, glowing, em } = this;
    if (colour) (glows ? glowing : lit).plate(position, size, colour, round, glows ? 0 : em / 4);
    const ink = this.inkAt(position);
    if (drawing) lit.drawing(drawing, position, size, em / 8, ink);
    if (!text) return;
    const within: FacePoint = [size[0] - em / 2, size[1] - em / 8];
    lit.write(say(text), position, { height: 1.25 * em, within, face: 'printed', ink });
  }

  private part(part: Part): void {
    const { lit, em } = this;
    if (part.kind === 'sign' || part.kind === 'station') return;
    if (part.kind === 'list') return this.entry(part);
    const { position, size } = part;
    const isFlat = 'drawing' in part && part.drawing !== undefined;
    const travel = travelOf(part);
    // A switch's lever hangs over its edge.
    let reach = size * (part.kind === 'switch' ? 0.72 : 0.5);
    if (part.kind === 'slide' && !isFlat) lit.line([position, placeOf(part, spanOf(part))], em * 0.6, SLOT);
    if (part.kind === 'needle' && !travel) lit.plate(position, [size, size], ENAMEL, true, em / 2);
    else if (!travel && !isFlat && (part.kind !== 'turn' || onSameAxle(this.mechanism, part).length === 1))
      lit.blot([position[0] + size * 0.04, position[1] - size * 0.1], size * 0.68, SHADOW);
    if (part.kind === 'turn' || part.kind === 'slide' || part.kind === 'needle') {
      if (!isFlat) this.scale(part);
      if (part.kind === 'turn' && marksOf(part).length > 0) reach += 1.6 * em;
      if (isFlat || (part.kind === 'turn' && onSameAxle(this.mechanism, part).length > 1)) return;
    }
    const [right, up] = travel ?? [0, 0];
    this.label(part.label, [position[0] + right / 2, position[1] + Math.min(0, up) - reach - 0.9 * em]);
  }

  /** It has as much room as the next label beside it leaves. */
  private label(text: string | undefined, [x, y]: FacePoint): void {
    if (text === undefined) return;
    const { em, mechanism } = this;
    const gaps = mechanism.parts.flatMap((other) => {
      if (!('label' in other) || other.label === undefined) return [];
      const gap = Math.abs(other.position[0] - x);
      return gap > em && Math.abs(other.position[1] - y) < other.size + 2 * em ? gap : [];
    });
    const width = Math.min(...gaps, mechanism.size[0] - 2 * Math.abs(x)) - em / 3;
    this.lit.write(say(text), [x, y], { height: em, within: [width, 1.3 * em], ink: this.inkAt([x, y]) });
  }

  private scale(part: Scaled): void {
    const { lit, em, mechanism } = this;
    const marks = marksOf(part);
    // Hands share the scale of the longest.
    if (part.kind === 'turn' && onSameAxle(mechanism, part).some(({ size }) => size > part.size)) return;
    if (marks.length === 0 && part.kind !== 'slide') return;
    const isGauge = part.kind === 'needle' && !part.travel;
    const height = isGauge ? Math.min(em, part.size / 6) : em;
    /** `out` is in heights of lettering, from the part's edge. A gauge's scale runs inward. */
    const pointAt = (value: number, out: number): FacePoint => {
      const travel = travelOf(part);
      if (!travel)
        return around(part.position, angleOf(part, value), part.size / 2 + (isGauge ? -0.3 - out : out) * height);
      const isAcross = Math.abs(travel[0]) > Math.abs(travel[1]);
      const [x, y] = placeOf(part, value);
      return isAcross
        ? [x, y - part.size / 2 + (part.kind === 'needle' ? out : -out) * height]
        : [x + part.size / 2 + out * height, y];
    };
    const inkAt = (point: FacePoint): string => (isGauge ? inkOn(ENAMEL) : this.inkAt(point));
    const span = spanOf(part);
    for (let value = 0; value <= span && span <= MOST_TICKS; value++)
      lit.line([pointAt(value, 0.1), pointAt(value, 0.35)], height / 9, inkAt(pointAt(value, 0.2)));
    for (const { text, value } of marks) {
      const place = pointAt(value, 1.1);
      lit.write(say(text), place, { height, within: [3 * height, 1.3 * height], ink: inkAt(place) });
    }
    if (part.kind !== 'needle' || part.limit === undefined) return;
    const { limit } = part;
    const band = [0, 1, 2, 3, 4, 5, 6].map((step) => pointAt(limit + ((span - limit) * step) / 6, 0.2));
    lit.line(band, height * 0.45, STAMP);
  }

  private entry({ id, position: [x, y], size, options }: PartOf<'list'>): void {
    const { lit, em } = this;
    const ink = this.inkAt([x, y]);
    const [left, right, foot] = [x - size / 2, x + size / 2, y - 0.7 * em];
    lit.line(
      [
        [left, foot],
        [right, foot],
      ],
      em / 16,
      ink,
    );
    const option = options[(this.values.get(id) ?? 0) - 1] as string | undefined;
    const pen = ink === inkOn(ENAMEL) ? PEN : ink;
    if (option)
      lit.write(say(option), [x, y], { height: 1.3 * em, within: [size - em, 1.6 * em], face: 'written', ink: pen });
    if (this.confirmed.includes(id)) lit.drawing('M5 55L35 90L95 5', [right, y], [em, em], em / 5, STAMP);
  }

  private tray({ position: [x, y], size, count, label }: Piece): void {
    this.lit.plate([x, y], [size * (count * TRAY_PITCH + 0.4), size * 1.5], '#15110c');
    this.label(label, [x, y - 0.75 * size - 0.9 * this.em]);
  }

  /** What shows on the uppermost sign there, or on the case. */
  private inkAt(point: FacePoint): string {
    const covers = ({ position, size, round }: PartOf<'sign'>): boolean =>
      round
        ? apart(position, point) <= size[0] / 2
        : [0, 1].every((axis) => Math.abs(position[axis] - point[axis]) <= size[axis] / 2);
    const signs = this.mechanism.parts.filter((part) => part.kind === 'sign');
    return inkOn(signs.findLast((sign) => sign.colour !== undefined && covers(sign))?.colour);
  }
}

/** Between spare pieces, in their own widths. */
export const TRAY_PITCH = 1.15;

/** A plate of smoked glass, with a drawing on it. */
export function paintPlate(drawing: string, size: number, isRound: boolean): Engraver {
  const plate = new Engraver([size, size], 384);
  plate.plate([0, 0], [size * 0.98, size * 0.98], '#16303c22', isRound);
  const rim = isRound ? 'M50 1.5a48.5 48.5 0 1 0 .01 0M50 2v6' : 'M1.5 1.5H98.5V98.5H1.5Z';
  plate.drawing(rim, [0, 0], [size, size], size / 70, '#1a262c');
  plate.drawing(drawing, [0, 0], [size, size], size / 26, '#0b1014');
  return plate;
}
