// The campaign's direct route. It names only things to use, so a room can be rearranged without touching it.
import { tideHeight } from '../../src/systems/WaterSystem';
import { choose, gather, push, until, use, type Errand } from './errands';
import { lastFight } from './lastFight';

export type Ending = 'low-water' | 'high-water';

/** What she does in one visit to one level. The game saves between visits. */
export type Visit = Errand[];

const quiet = until(({ scripts }) => scripts.length === 0);
const settled = until((world) => world.here.waterHeight === tideHeight(world));
const using = (...ids: string[]): Errand[] => ids.map((id) => use(id));
const through = (...levels: string[]): Visit[] => levels.map((level) => [use(`to-${level}`)]);

const CAUSEWAY: Visit[] = [
  [gather, use('winch'), until({ set: ['barrier-up'] }), use('car')],
  [gather, use('to-gatehouse')],
  [gather, use('key-safe', '0412'), until({ has: ['house-key'] }), use('to-street')],
  ...through('hall'),
];

const HOUSE: Visit[] = [
  [use('porters-rounds'), use('to-office')],
  [gather, use('log'), use('to-hall')],
  ...through('dining'),
  [gather, use('to-kitchen')],
  [gather, push('flour-bin'), ...using('ward-key', 'to-hall')],
  ...through('ward'),
  [gather, use('to-nursery')],
  [gather, quiet, use('to-dispensary')],
  [gather, choose({ combine: ['crusted-key', 'spirit-of-salt'] }), use('to-hall')],
  ...through('chapel'),
  [
    gather,
    ...['bell-child', 'bell-widow', 'bell-tom'].flatMap((bell) => [use(bell), quiet]),
    ...using('study-key', 'to-hall'),
  ],
  ...through('study'),
  [gather, quiet, use('to-hall')],
  ...through('pump-room'),
];

const baths = (ending: Ending): Visit[] => [
  [quiet, use('to-mess')],
  [gather, use('log'), use('to-pump-room')],
  ...through('pool'),
  [quiet, use('to-pump-room')],
  [use('inner-wheel'), settled, use('to-morgue')],
  [gather, ...(ending === 'low-water' ? [use('drawer-9', '2956'), quiet] : []), ...using('crank', 'to-pump-room')],
  using('sea-wheel', 'to-pool'),
  [gather, ...using('pool-chain', 'to-culvert')],
  [gather, ...using('pontoon-chain', 'to-culvert')],
  ...through('pump-room'),
  using('sea-wheel', 'to-pool'),
  [gather, use('to-cistern')],
  [gather, use('to-sea-wall')],
];

const highWater = (ending: Ending): Visit[] => [
  [gather, use('to-lighthouse')],
  [gather, use('log'), use('to-lamp-room')],
  [lastFight, use('transmitter'), until(({ level }) => level !== 'lamp-room')],
  [quiet, use(ending === 'low-water' ? 'car' : 'cot'), until((world) => world.ending !== null)],
];

export const actsOf = (ending: Ending): Visit[][] => [CAUSEWAY, HOUSE, baths(ending), highWater(ending)];
