import { LEVELS, wander } from '../support/campaign';

describe('half an hour of running about', () => {
  for (const id of LEVELS) {
    it(`lets nobody into a wall of ${id}`, async function () {
      this.timeout(600_000);
      for (let seed = 2; seed < 8; seed++) await wander(id, seed, 18_000);
    });
  }
});
