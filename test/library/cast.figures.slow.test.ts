import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import { CAST } from '../../library/cast';
import { castTargets } from '../../src/cli/build/makeCast';
import { range } from '../../src/kit/curves';
import { figureOf, weightsOf } from '../../src/kit/figures/rig';
import { sample, triangleIndices } from '../../src/kit/patch';
import { spline } from '../../src/kit/spline';
import { DRAFT } from '../../src/light/levels/model';
import { faultsOf, io } from '../cli/buildFixtures';
import { inlinePool } from '../support/inlinePool';
import { performer } from './castPlayback';

const DROWNED = Object.keys(CAST).filter((name) => name.startsWith('drowned-'));
const [MOST_BONES, FACE_BONES] = [32, 8];

const make = (name) =>
  castTargets('game', CAST)
    .find((target) => target.name === name)
    .make(DRAFT, inlinePool(), 'hash');

describe("the cast's figures", function () {
  this.timeout(30_000);

  for (const name of Object.keys(CAST)) {
    it(`builds ${name} within its budget, standing on the floor, painted and wholly skinned`, () => {
      const figure = figureOf(CAST[name]);
      const { patches, skeleton } = figure;
      const points = patches.flatMap(({ points }) => points);
      expect(patches.flatMap(triangleIndices).length / 3).to.be.within(2000, 4500);
      expect(skeleton.bones.length).to.be.at.most(MOST_BONES + (skeleton.expressive ? FACE_BONES : 0));
      expect(patches.flatMap((patch) => patch.material(sample(patch, 0.4, 0.6))).every(Number.isFinite)).to.equal(true);

      const { bones, weights } = weightsOf(figure);
      expect(weights).to.have.length(4 * points.length);
      expect(Math.min(...bones), 'a bone that it lacks').to.equal(0);
      const totals = points.map((_, vertex) =>
        weights.slice(4 * vertex, 4 * vertex + 4).reduce((sum, weight) => sum + weight),
      );
      expect(totals.every((total) => Math.abs(total - 1) < 1e-9)).to.equal(true);

      const toe = skeleton.bones.findIndex(({ name }) => name === 'toeR');
      expect(Math.min(...points.filter((_, vertex) => bones[4 * vertex] === toe).map(([, y]) => y))).to.be.closeTo(
        0,
        0.003,
      );
    });
  }

  it('gives the drowned four looks, one skeleton, and heads of different shapes', () => {
    const figures = DROWNED.map((name) => figureOf(CAST[name]));
    expect(figures.length).to.be.at.least(4);
    const sizeOfHead = ({ patches: [{ points }] }) =>
      range(2).map(
        (axis) => Math.max(...points.map((point) => point[axis])) - Math.min(...points.map((point) => point[axis])),
      );
    figures.forEach((figure, index) => {
      expect(figure.skeleton.bones).to.deep.equal(figures[0].skeleton.bones);
      for (const other of figures.slice(index + 1)) {
        const [mine, theirs] = [sizeOfHead(figure), sizeOfHead(other)];
        expect(Math.hypot(mine[0] - theirs[0], mine[1] - theirs[1])).to.be.above(0.01);
      }
    });
  });

  it('writes Ines as one valid skinned mesh, with its clips', async () => {
    const bytes = await make('ines');
    expect(await faultsOf(bytes)).to.deep.equal([]);
    expect(bytes.length).to.be.below(470_000);
    const root = (await io.readBinary(bytes)).getRoot();
    expect(root.listMeshes().flatMap((mesh) => mesh.listPrimitives())).to.have.length(1);
    expect(root.listAnimations().map((clip) => clip.getName())).to.deep.equal(Object.keys(performer('ines').clips));
    expect(root.listScenes()[0].getExtras()).to.deep.equal({ bakeKey: 'hash' });
  });

  it('writes the same bytes twice, and names whose clips a look borrows', async () => {
    const bytes = await make('drowned-matron');
    expect(Buffer.compare(bytes, await make('drowned-matron'))).to.equal(0);
    expect(await faultsOf(bytes)).to.deep.equal([]);
    const root = (await io.readBinary(bytes)).getRoot();
    expect(root.listAnimations()).to.deep.equal([]);
    expect(root.listScenes()[0].getExtras().clipsFrom).to.equal('drowned-patient');
  });

  it('is all in the manual', () => {
    const manual = readFileSync('docs/maker/models.md', 'utf8');
    for (const name of Object.keys(CAST)) expect(manual).to.contain(`\`${name}\``);
  });
});

describe('a spline', () => {
  const table = [
    [0, 0],
    [1, 10],
    [1.2, 10],
    [3, 11],
    [4, -5],
  ];

  it('passes through its rows and holds its ends', () => {
    for (const [at, value] of [[-1, 0], ...table, [9, -5]]) expect(spline(table, at)).to.be.closeTo(value, 1e-12);
  });

  it('never overshoots, so it is still between equal rows', () => {
    table.slice(1).forEach(([end, to], span) => {
      const [start, from] = table[span];
      for (const step of range(20))
        expect(spline(table, start + ((end - start) * step) / 20)).to.be.within(Math.min(from, to), Math.max(from, to));
    });
  });
});
