import { WebIO } from '@gltf-transform/core';
import { expect } from 'chai';
import { library } from '../../library';
import { PLAYER_ID } from '../../src/actors/Player';
import { castOf } from '../../src/animation/casting';
import { MOST_JOINTS, readRig } from '../../src/animation/readRig';
import { secondsOf } from '../../src/animation/Rig';
import { Skeleton } from '../../src/animation/Skeleton';
import { folderHost } from '../../src/cli/hosts';
import { decoders } from '../../src/formats/decoders';
import { readDocument } from '../../src/formats/glb';
import { validate } from '../../src/formats/json';
import { boundsOf } from '../../src/math/bounds';
import { GameFolder } from '../../src/project/GameFolder';
import { ModelFiles } from '../../src/project/ModelFiles';
import { modelsNeeded } from '../../src/project/modelsNeeded';
import { game as gameSchema } from '../../src/schema/game';
import { objectAtHand } from '../../src/systems/reach';
import { enterLevel } from '../../src/world/enterLevel';
import { compressed } from '../formats/fixtures/gltf';
import { mdlFiles } from '../formats/fixtures/mdl';
import { FIGURE_QC, figureFiles } from '../formats/fixtures/smd';
import { folderWith, refusalOf } from '../support/files';
import { enemy, GAME, GAME_PLAN, levelOf, run, worldOf } from '../support/world';
import { boneOf, BONES, chainOf, clipOf, glbOf, puppetOf, rigOf, walkOf } from './puppet';

const gameWith = (changes) => ({ ...validate('game.json', { ...GAME_PLAN, ...changes }, gameSchema), stock: library });

function modelsOf(files, models = {}) {
  const folder = folderWith(Object.fromEntries(Object.entries(files).map(([name, data]) => [`models/${name}`, data])));
  return new ModelFiles(folderHost(folder()), gameWith({ models }).models);
}

const boundsAtRest = ({ character }) => boundsOf(new Skeleton(character.rig).hull());
const named = (name) => clipOf(name, () => ({}));

/** The pelvis's height in each frame of a clip such as another program writes, with no extras. */
async function foreignClip(interpolation, times, heights) {
  const document = await readDocument('puppet.glb', await glbOf([]), decoders);
  const [buffer] = document.getRoot().listBuffers();
  const accessor = (type, values) =>
    document.createAccessor('', buffer).setType(type).setArray(Float32Array.from(values));
  const sampler = document.createAnimationSampler().setInterpolation(interpolation);
  sampler.setInput(accessor('SCALAR', times)).setOutput(
    accessor(
      'VEC3',
      heights.flatMap((y) => [0, y, 0]),
    ),
  );
  const pelvis = document
    .getRoot()
    .listNodes()
    .find((node) => node.getName() === 'Pelvis');
  const channel = document.createAnimationChannel().setTargetNode(pelvis).setTargetPath('translation');
  document.createAnimation().addSampler(sampler).addChannel(channel.setSampler(sampler));
  const { rig } = await readRig('foreign.glb', await new WebIO().writeBinary(document), decoders);
  return rig.clips[0].frames.map((pose) =>
    Number(new Skeleton(rig).set(pose).positionOf(boneOf(rig, 'Pelvis'))[1].toFixed(3)),
  );
}

describe('reading a rig', () => {
  it('follows linear, stepped and spline keys, from wherever they start', async () => {
    expect(await foreignClip('LINEAR', [1, 1.2], [0, 1])).to.deep.equal([0, 0.25, 0.5, 0.75, 1]);
    expect(await foreignClip('STEP', [1, 1.2], [0, 1])).to.deep.equal([0, 0, 0, 0, 1]);
    expect(await foreignClip('CUBICSPLINE', [1, 1.2], [0, 0, 5, 0, 1, 0])).to.deep.equal([0, 0.297, 0.625, 0.891, 1]);
  });

  it('reads a clip in which another channel has all its keys at one moment', async () => {
    const document = await readDocument('puppet.glb', await glbOf([walkOf('walk')]), decoders);
    const [walk] = document.getRoot().listAnimations();
    const [sampler] = walk.setExtras({}).listSamplers();
    const times = sampler.getInput().clone();
    sampler.setInput(times.setArray(times.getArray().map(() => 0)));
    const { rig } = await readRig('foreign.glb', await new WebIO().writeBinary(document), decoders);
    expect(secondsOf(rig.clips[0])).to.be.closeTo(0.8, 0.02);
  });

  it('closes a loop whose last frame was left off, and no other', async () => {
    const times = [0, 1, 2, 3, 4, 5, 6].map((frame) => frame / 25);
    expect(await foreignClip('LINEAR', times.slice(0, -1), [0, 1, 2, 3, 2, 1])).to.deep.equal([0, 1, 2, 3, 2, 1, 0]);
    expect(await foreignClip('LINEAR', times, [0, 1, 2, 3, 2, 1, 0])).to.deep.equal([0, 1, 2, 3, 2, 1, 0]);
  });

  it('tells a walk’s speed from its travel, or from its feet if it treads on the spot', async () => {
    for (const travels of [true, false]) {
      const character = await puppetOf(walkOf('walk', { metres: 1.1, seconds: 0.8, travels }));
      expect(character.footworkOf(character.clip('walk')).speed).to.be.closeTo(1.1 / 0.8, 0.02);
    }
  });

  it('refuses too many bones, a clip too long to hold, and a file that is cut short', async () => {
    expect(await refusalOf(rigOf([], { bones: chainOf(MOST_JOINTS + 1) }))).to.match(/puppet.glb: it has 683 bones/);
    expect(await refusalOf(foreignClip('LINEAR', [0, 1e6], [0, 1]))).to.match(/foreign.glb: its clips are too long/);
    const cut = (await glbOf([])).slice(0, 900);
    expect(await refusalOf(readRig('cut.glb', cut, decoders))).to.match(/InputError: cut.glb: it is cut short/);
  });
});

describe('a game’s models', () => {
  it('guesses clips and bones from common names', async () => {
    const character = await puppetOf(...['Armature|Walk', 'run_root.001', 'running_jump', 'death1'].map(named));
    const clips = ['walk', 'run', 'die', 'limp'].map((role) => character.clip(role)?.name);
    expect(clips).to.deep.equal(['Armature|Walk', 'run_root.001', 'death1', undefined]);
    const bones = [character.spine, character.head, character.grip.bone, ...character.legs.map(({ limb }) => limb[2])];
    expect(bones.map((bone) => character.rig.bones[bone].name)).to.deep.equal([
      'Spine',
      'Head',
      'R Hand',
      'L Foot',
      'R Foot',
    ]);
  });

  it('stands with its feet together, from its walk, if it has no clip to idle by', async () => {
    const { rig, idle, legs } = await puppetOf(walkOf('walk'));
    const standing = new Skeleton(rig).set(idle.frames[0]);
    for (const { limb } of legs) expect(standing.positionOf(limb[2])[2]).to.be.closeTo(0, 0.1);
    expect(standing.positionOf(boneOf(rig, 'Pelvis'))[1], 'the walk’s own crouch').to.be.closeTo(0.83, 1e-3);
  });

  it('takes them from the table first', async () => {
    const row = { files: ['p.glb'], clips: { walk: 'stroll' }, bones: { hand: 'Head' } };
    const { character } = await modelsOf({ 'p.glb': await glbOf(['walk', 'stroll'].map(named)) }, { row }).read('row');
    expect([character.clip('walk').name, character.rig.bones[character.grip.bone].name]).to.deep.equal([
      'stroll',
      'Head',
    ]);
  });

  it('says which name in the table is wrong, and what the model has', async () => {
    const rows = { a: { files: ['p.glb'], clips: { run: 'dash' } }, b: { files: ['p.glb'], bones: { head: 'Skull' } } };
    const models = modelsOf({ 'p.glb': await glbOf([named('walk')]) }, rows);
    expect(await refusalOf(models.read('a'))).to.equal(
      'InputError: game.json: models.a.clips.run: the model has no clip "dash"; it has walk',
    );
    expect(await refusalOf(models.read('b'))).to.match(
      /models.b.bones.head: the model has no bone "Skull"; it has .*Head/,
    );
    expect(await refusalOf(models.read('c'))).to.match(/models\/c.glb: there is no such file/);
    expect(() => gameWith({ models: { a: { files: ['p.glb'], clips: { wlak: 'walk' } } } })).to.throw(/models.a.clips/);
  });

  it('scales and turns a model, and stands it on the floor', async () => {
    const rows = { big: { files: ['p.glb'], scale: 2, facing: 90 }, lying: { files: ['p.glb'], pitch: 90 } };
    const models = modelsOf({ 'p.glb': await glbOf([walkOf('walk', { metres: 1 })]) }, rows);
    const [big, lying] = [await models.read('big'), await models.read('lying')];
    expect(boundsAtRest(big).high[1]).to.be.closeTo(2 * 1.57, 1e-3);
    expect(big.character.clip('walk').travel.x).to.be.closeTo(2, 1e-3);
    expect(boundsAtRest(lying).low[1]).to.be.closeTo(0, 1e-4);
    expect(boundsAtRest(lying).high[2]).to.be.closeTo(1.57, 1e-3);
  });

  it('reads SMD, QC and MDL files, and fetches their side files and textures', async () => {
    const mdl = mdlFiles({ name: 'walker', hasTextureFile: true });
    const files = { ...figureFiles({ 'figure.qc': FIGURE_QC }), ...mdl };
    const models = modelsOf(files, { smd: { files: ['figure.smd', 'walk.smd'] } });
    for (const name of ['smd', 'figure.qc', Object.keys(mdl)[0]]) {
      const model = await models.read(name);
      expect(model.warnings, name).to.deep.equal([]);
      expect(model.character.rig.clips.length, name).to.be.above(0);
      expect(boundsAtRest(model).low[1], name).to.be.closeTo(0, 1e-4);
    }
  });

  it('reads a model that is compressed with Draco, from the game or dropped', async () => {
    const plain = await glbOf([walkOf('walk')]);
    const bytes = await compressed(plain, 'draco');
    const models = modelsOf({ 'p.glb': bytes });
    for (const model of [await models.read('p'), await models.readLoose([{ name: 'p.glb', bytes }])]) {
      expect(boundsAtRest(model).high[1]).to.be.closeTo(1.57, 0.01);
      expect(model.character.clip('walk').travel.z).to.be.closeTo(1.1, 1e-3);
    }
  });

  it('lends one model’s clips to another, which keeps its own proportions', async () => {
    const tall = BONES.map((bone) =>
      bone.name === 'Head' ? { ...bone, rest: { ...bone.rest, translation: [0, 1, 0] } } : bone,
    );
    const jump = clipOf('jump', () => ({ Pelvis: { move: [0, 0.5, 0] } }));
    const files = {
      'a.glb': await glbOf([jump]),
      'b.glb': await glbOf([], { bones: tall, extras: { clipsFrom: 'a' } }),
    };
    const { rig, head } = (await modelsOf(files).read('b')).character;
    expect(new Skeleton(rig).set(rig.clips[0].frames[0]).positionOf(head)[1]).to.be.closeTo(0.92 + 0.5 + 0.3 + 1, 1e-4);
  });

  it('makes a prop solid only if it has a size, and never usable', () => {
    const reached = [{}, { size: [1, 1, 1] }].map((extras) => {
      const world = worldOf({
        objects: [{ type: 'prop', id: 'statue', model: 'man.mdl', position: [0, 0, 2], ...extras }],
      });
      run(world, 90, { forward: 1 });
      expect(objectAtHand(world)).to.equal(undefined);
      return Number(world.player.position[2].toFixed(0));
    });
    expect(reached).to.deep.equal([2, 1]);
  });
});

describe('casting', () => {
  const modelsFor = (game, enemies) => [...castOf(game, levelOf({ enemies }).plan).values()].map(({ model }) => model);
  const zombies = (...ids) => ids.map((id) => enemy('zombie', [0, 0, 5], { id }));

  it('gives a game with no table the campaign’s cast, and a level only those who are in it', () => {
    expect(modelsFor(GAME, [])).to.deep.equal(['ines']);
    expect(modelsFor(GAME, [enemy('hunter', [0, 0, 5]), enemy('dummy', [0, 0, 5])]).join()).to.match(
      /^ines,hunter,drowned-\w+$/,
    );
  });

  it('needs a level’s own things, what the player carries or can make, what was left there, and nothing else', () => {
    const objects = [{ type: 'crate', id: 'box', position: [0, 0, 5], holds: { item: 'key' } }];
    const world = worldOf({ objects });
    const other = levelOf({}, undefined, 'other');
    expect([...modelsNeeded(world, world.place)]).to.have.members([
      'ines',
      'crate',
      'key',
      'handgun',
      'handgun-rounds',
      'medicine',
    ]);
    run(world, 1, { drop: 'gun' });
    const first = world.place;
    enterLevel(world, other, 'default');
    expect([...modelsNeeded(world, other)]).to.have.members(['ines', 'handgun-rounds', 'medicine']);
    expect([...modelsNeeded(world, first)]).to.include('handgun');
  });

  it('picks a look by id, and repeats none while another is unused', () => {
    expect(new Set([...'abcdefghijklmnop'].map((id) => modelsFor(GAME, zombies(id))[1])).size).to.equal(4);
    expect(new Set(modelsFor(GAME, zombies('a', 'b', 'c', 'd')).slice(1)).size).to.equal(4);
  });

  it('follows the table, and refuses a kind that the game lacks', async () => {
    const game = gameWith({ cast: { player: 'hero', enemies: { zombie: ['man.mdl'] } } });
    expect(castOf(game, levelOf().plan).get(PLAYER_ID).model).to.equal('hero');
    expect(modelsFor(game, zombies('a', 'b'))).to.deep.equal(['hero', 'man.mdl', 'man.mdl']);
    const folder = folderWith({ 'game.json': { ...GAME_PLAN, cast: { enemies: { ghost: ['sheet'] } } } });
    expect(await refusalOf(GameFolder.open(folderHost(folder())))).to.match(
      /cast.enemies.ghost: game.json has no enemy "ghost"/,
    );
  });
});
