import { ticksIn } from '../../src/math/time';
import { LEVELS } from '../support/campaign';
import { soak } from './soak';

describe('an hour of random commands', () => {
  for (const id of LEVELS) it(`does no harm to ${id}`, () => soak(id, ticksIn(3600))).timeout(1_200_000);
});
