// What a face can show. Each is pushed further than life, to read at the game's few lines.
import type { Expression } from '../../src/kit/motion/face';

export const EXPRESSIONS: Record<string, Expression> = {
  'face-fear': { jaw: 7, lids: -0.36, brows: [6.5, 11, 1.5], cheeks: -1, lip: 1, corners: [-1, 2.5] },
  'face-grief': { jaw: 0, lids: 0.28, brows: [1.5, 21, 2.5], cheeks: 1.2, lip: 0, corners: [-4.5, 0.5] },
  'face-resolve': { jaw: -1, lids: 0.12, brows: [-4.5, -13, 3], cheeks: 2, lip: -1, corners: [-0.5, -1.5] },
  'face-pain': { jaw: 3.5, lids: 0.55, brows: [-4.5, -8, 5.5], cheeks: 4, lip: 4, corners: [-1.5, 6] },
};
