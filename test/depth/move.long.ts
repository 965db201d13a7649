import { wanderInClutter } from '../support/clutter';

describe('a body on the depth map', () => {
  it('is never inside a wall or trapped, in a thousand rooms of random clutter', function () {
    this.timeout(600_000);
    wanderInClutter(4, 1000);
  });
});
