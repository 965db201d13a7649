import { expect } from 'chai';
import { itKeepsTheTextOfLevelsIn } from '../editor/keptText';
import { faultsIn, filesOf, read } from '../schema/validation';

describe("the campaign's files", () => {
  it('are accepted by the JSON Schemas', () => {
    for (const [name, file] of filesOf('assets')) expect(faultsIn(name, read(file)), file).to.equal('');
  });
});

describe('the editor, on the campaign,', () => itKeepsTheTextOfLevelsIn('assets'));
