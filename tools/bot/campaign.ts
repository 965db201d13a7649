// The campaign's route. It names only things to use, so a room can be rearranged without touching it.
import { tideHeight } from '../../src/systems/WaterSystem';
import { choose, gather, push, until, use, type Job } from './jobs';
import { lastFight } from './lastFight';

export type Ending = 'low-water' | 'high-water';

/**
 * What the player does in each visit to a level, in order. The game saves between visits. Released saves among the
 * tests' fixtures are taken up again at a visit's name, so visits may be added and changed, but a name must stay.
 */
export type Visits = Record<string, Job[]>;

const quiet = until(({ scripts }) => scripts.length === 0);
const settled = until((world) => world.here.waterHeight === tideHeight(world));
const using = (...ids: string[]): Job[] => ids.map((id) => use(id));

const SIDE_TRIP: Visits = {
  'street, to the yard': using('to-yard'),
  yard: [gather, use('to-cafe')],
  cafe: [gather, use('to-yard')],
  'yard, to the street': using('to-street'),
};

const causeway = (takesSideTrip: boolean): Visits => ({
  causeway: [gather, use('winch'), until({ set: ['barrier-up'] }), use('car')],
  street: [gather, use('to-gatehouse')],
  gatehouse: [gather, use('key-safe', '0412'), until({ has: ['house-key'] }), use('to-street')],
  ...(takesSideTrip && SIDE_TRIP),
  'street, to the house': using('to-hall'),
});

const HOUSE: Visits = {
  hall: using('porters-rounds', 'to-office'),
  office: [gather, use('log'), use('to-hall')],
  'hall, to the dining room': using('to-dining'),
  dining: [gather, use('to-kitchen')],
  kitchen: [gather, push('flour-bin'), ...using('ward-key', 'to-hall')],
  'hall, to the ward': using('to-ward'),
  ward: [gather, use('to-nursery')],
  nursery: [gather, quiet, use('to-dispensary')],
  dispensary: [gather, choose({ combine: ['crusted-key', 'spirit-of-salt'] }), use('to-hall')],
  'hall, to the chapel': using('to-chapel'),
  chapel: [
    gather,
    ...['bell-child', 'bell-widow', 'bell-tom'].flatMap((bell) => [use(bell), quiet]),
    ...using('study-key', 'to-hall'),
  ],
  'hall, to the study': using('to-study'),
  study: [gather, quiet, use('to-hall')],
  'hall, to the pump room': using('to-pump-room'),
};

const baths = (ending: Ending): Visits => ({
  'pump room': [quiet, use('to-mess')],
  mess: [gather, use('log'), use('to-pump-room')],
  'pump room, to the pool': using('to-pool'),
  pool: [quiet, use('to-pump-room')],
  'pump room, inner wheel': [use('inner-wheel'), settled, use('to-morgue')],
  morgue: [
    gather,
    ...(ending === 'low-water' ? [use('drawer-9', '2956'), quiet] : []),
    ...using('crank', 'to-pump-room'),
  ],
  'pump room, sea wheel': using('sea-wheel', 'to-pool'),
  'pool, drained': [gather, ...using('pool-chain', 'to-culvert')],
  'cistern, drained': [gather, ...using('pontoon-chain', 'to-culvert')],
  'pool, to the pump room': using('to-pump-room'),
  'pump room, sea wheel again': using('sea-wheel', 'to-pool'),
  'pool, flooded': [gather, use('to-cistern')],
  'cistern, flooded': [gather, use('to-sea-wall')],
});

const highWater = (ending: Ending): Visits => ({
  'sea wall': [gather, use('to-lighthouse')],
  lighthouse: [gather, use('log'), use('to-lamp-room')],
  'lamp room': [lastFight, use('transmitter'), until(({ level }) => level !== 'lamp-room')],
  epilogue: [quiet, use(ending === 'low-water' ? 'car' : 'cot'), until((world) => world.ending !== null)],
});

export const actsOf = (ending: Ending, takesSideTrip = false): Visits[] => [
  causeway(takesSideTrip),
  HOUSE,
  baths(ending),
  highWater(ending),
];

/** Where on the route a game has got to: the visit, and the ids of what has been used in it so far. */
export interface Progress {
  ending: Ending;
  visit: string;
  used: string[];
}

/** The jobs of each visit that is left. */
export function routeFrom({ ending, visit, used }: Progress): Job[][] {
  const visits = actsOf(ending, Object.hasOwn(SIDE_TRIP, visit)).flatMap(Object.entries<Job[]>);
  const first = visits.findIndex(([name]) => name === visit);
  if (first < 0) throw new Error(`The route has no visit "${visit}".`);
  const [present, ...later] = visits.slice(first).map(([, jobs]) => jobs);
  return [present.filter(({ uses }) => uses === undefined || !used.includes(uses)), ...later];
}
