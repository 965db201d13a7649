// Ines's face: tired, wary, and a little uneven.
import { mark, smudge, stroke } from '../../src/kit/figures/brush';
import type { FigureBuilder } from '../../src/kit/figures/FigureBuilder';
import { rings } from '../../src/kit/figures/loft';
import type { Skull } from '../../src/kit/figures/skull';
import { combedBack, hairlineAt, inesHair } from './inesHair';
import { bareSkin, womansHead, type WomansFace } from './womansHead';

const SKULL: Skull = {
  rings: rings(
    [-103, 0, 60, -60],
    [-99, 17, 78, -36],
    [-90, 31, 84, -10],
    [-77, 45, 83, 22],
    [-62, 56, 87, 52],
    [-40, 65, 85, 72],
    [-20, 69, 84, 86],
    [0, 69, 83, 94],
    [18, 69, 85, 98],
    [45, 69, 83, 98],
    [72, 62, 71, 89],
    [92, 46, 48, 70],
    [105, 22, 16, 40],
    [108, 0, -12, 12],
  ),
  eyes: { apart: 31, socket: 10, bulge: 4, brow: 2 },
  nose: { tip: -34, length: 23, halfWidth: 11 },
  cheeks: { bone: 5, hollow: 2.5 },
  mouth: { top: -62, halfWidth: 24, gape: 0, lips: 5 },
  slip: 0.9,
};

const FACE: WomansFace = {
  skull: SKULL,
  skin: '#cca890',
  iris: '#525c42',
  lips: ['#9a554e', '#b86c62'],
  freckles: 0.4,
  marks: [mark(stroke([12, 17.5, 3.6], [24, 18.5, 4], [39, 19.5, 3.2], [47, 17, 2.2], [53, 13, 1.2]), '#38221a', 0.8)],
  oddMarks: [
    mark(smudge(37, -47, 1.5, 1.5), '#5a3426', 0.7),
    mark(stroke([-43, 25, 1.2], [-40, 13, 1.4]), '#d8b09c', 0.7),
  ],
  hairlineAt,
  hair: combedBack,
};

export const INES_SKIN = bareSkin(FACE.skin);

export function inesHead(figure: FigureBuilder): void {
  womansHead(figure, FACE);
  inesHair(figure, SKULL);
}
