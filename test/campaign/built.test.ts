import { expect } from 'chai';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { findTargets } from '../../src/cli/build/findTargets';
import { judge, UP_TO_DATE } from '../../src/cli/build/judge';
import { FINAL } from '../../src/light/levels/model';

const targets = await findTargets('assets');

describe('the committed built files', function () {
  this.timeout(240_000);

  it('are those that the build makes, and no others', () => {
    const files = ['assets/levels', 'library/models'].flatMap((folder) =>
      readdirSync(folder).map((name) => resolve(folder, name)),
    );
    expect(files.filter((file) => file.endsWith('.glb'))).to.have.members(targets.map(({ output }) => resolve(output)));
  });

  for (const target of targets) {
    it(`include ${target.name}, up to date`, async () => {
      expect(await judge(target, FINAL), 'run "lowwater build"').to.deep.equal({ skipped: UP_TO_DATE });
    });
  }
});
