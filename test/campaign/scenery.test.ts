import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import { PIECES } from '../../library/pieces';
import { readJson } from '../../src/formats/json';
import { assembleLevel } from '../../src/kit/assemble';
import { triangleIndices } from '../../src/kit/patch';
import { levelPlan } from '../../src/schema/level';
import { LEVELS } from '../support/campaign';

const trianglesOf = (patches) => patches.reduce((sum, patch) => sum + triangleIndices(patch).length / 3, 0);

describe("the campaign's scenery", function () {
  this.timeout(30_000);

  for (const id of LEVELS) {
    it(`keeps to its budgets of triangles in ${id}`, () => {
      const file = `assets/levels/${id}.level.json`;
      const patches = assembleLevel(readJson(file, readFileSync(file), levelPlan), PIECES, file);
      expect(trianglesOf(patches)).to.be.below(70_000);
      expect(trianglesOf(patches.filter(({ blend }) => blend === 'translucent'))).to.be.below(150);
    });
  }
});
