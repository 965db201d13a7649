// Who plays a part that a game has not cast. The page needs these names, and none of the code that models them.
import type { StockCast } from '../../src/schema/Stock';

const DROWNED = ['drowned-patient', 'drowned-fisherman', 'drowned-matron', 'drowned-bather'];
const NAMED_FOR_THEIR_KIND = ['hunter', 'spitter', 'keeper'];

export const cast: StockCast = {
  player: { model: 'ines', voice: 'ines' },
  looksOf: (kind) => (NAMED_FOR_THEIR_KIND.includes(kind) ? [kind] : DROWNED),
  characters: ['ines', 'nurse', ...DROWNED, ...NAMED_FOR_THEIR_KIND],
  weapons: ['boat-hook', 'handgun', 'shotgun', 'flare-pistol'],
};
