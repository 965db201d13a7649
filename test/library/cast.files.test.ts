import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import { CAST } from '../../library/cast';
import { THINGS } from '../../library/things';
import { castTargets } from '../../src/cli/build/makeCast';
import { thingTargets } from '../../src/cli/build/makeThings';
import { faultsOf } from '../cli/buildFixtures';

describe('the built models', function () {
  this.timeout(30_000);

  for (const { name, output } of [...castTargets('library', CAST), ...thingTargets('library', THINGS)]) {
    it(`include a valid ${name}`, async () => {
      expect(await faultsOf(readFileSync(output))).to.deep.equal([]);
    });
  }
});
