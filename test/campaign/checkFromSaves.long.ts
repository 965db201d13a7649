import { expect } from 'chai';
import { checkSaves } from '../../src/check';
import { openPath } from '../../src/cli/hosts';
import { MODEL_RULES } from '../../src/project/modelRules';
import { nameOf, RELEASED } from '../support/released';

describe("the campaign's released saves", function () {
  this.timeout(900_000);

  it('can each be finished, with no dead end on the way', async () => {
    const { host, list } = await openPath();
    const files = RELEASED.saves.map((each) => ({
      name: nameOf(each),
      bytes: new TextEncoder().encode(JSON.stringify(each.save)),
    }));
    const findings = await checkSaves({ host, files: await list(), models: MODEL_RULES }, files);
    expect(findings).to.have.length(RELEASED.saves.length);
    expect(findings.flatMap((found, index) => found.map(({ cause }) => `${files[index].name}: ${cause}`))).to.eql([]);
  });
});
