import { expect } from 'chai';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { findTargets } from '../../src/cli/build/findTargets';
import { judge, UP_TO_DATE } from '../../src/cli/build/judge';
import { FINAL } from '../../src/light/levels/model';

const targets = await findTargets('assets');

describe('the committed built files', () => {
  it('are those that the build makes, and no others', () => {
    const files = readdirSync('assets', { recursive: true }).filter((name) => name.endsWith('.glb'));
    expect(files.map((name) => join('assets', name))).to.have.members(targets.map(({ output }) => output));
  });

  for (const target of targets) {
    it(`include ${target.output}, up to date`, async () => {
      expect(await judge(target, FINAL), 'run "lowwater build"').to.deep.equal({ skipped: UP_TO_DATE });
    });
  }
});
