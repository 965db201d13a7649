import { expect } from 'chai';
import { mayBeMadeFrom, startAfterEdit } from '../../../src/project/levels/edited';
import { chooseCamera } from '../../../src/world/cameras';
import { createWorld, resumeWorld } from '../../../src/world/enterLevel';
import { traceWalk } from '../../../src/world/walk';
import { rounded } from '../../formats/converted';
import { refusalOf } from '../../support/files';
import { run } from '../../support/world';
import { adopted, editedHouse, folderOf, HOUSE } from './adopted';

const house = (edit = undefined) => adopted({ 'house.glb': edit ? editedHouse(edit) : HOUSE });
const withId = (list, id) => list.find((each) => each.id === id);
const asMesh = async (keys) =>
  (await folderOf({ 'levels/house.glb': HOUSE })).levelFrom('a', { version: 1, mesh: 'house.glb', ...keys });

describe('a Blender export', () => {
  let level;
  before(async () => (level = await house()));

  it('is not mirrored: seen from the start, the arms of the F point right and the stairs are on the left', () => {
    const { position, facing } = level.plan.spawns.default;
    const heading = (facing * Math.PI) / 180;
    const rightwardOf = (name) => {
      const { positions } = level.parts.find((part) => part.name === name);
      const meanAlong = (axis) =>
        positions.filter((_, at) => at % 3 === axis).reduce((a, b) => a + b) / (positions.length / 3);
      const [x, z] = [meanAlong(0), meanAlong(2)];
      return -(x - position[0]) * Math.cos(heading) + (z - position[2]) * Math.sin(heading);
    };
    expect(rightwardOf('F top')).to.be.above(rightwardOf('F stem') + 0.5);
    expect(rightwardOf('Stair 4')).to.be.closeTo(-3.25, 1e-3);
  });

  it('is walked up its stairs, and through what is marked as not solid', () => {
    const end = (from, toward) => traceWalk(level.map, { from, speed: 3.6, legs: [{ toward, ticks: 120 }] })[0].at(-1);
    expect(end([0.75, 0, -1], [0.75, -4.2])[1]).to.be.closeTo(1, 0.01);
    expect(end([7, 0, -1.5], [9, -1.5])[0]).to.be.above(8.6);
  });

  it('makes spawns, enemies and objects of its empties, with values as Blender can hold them', () => {
    const { title, spawns, enemies, objects } = level.plan;
    expect([title, level.warnings]).to.deep.equal(['The crooked house', []]);
    expect(rounded(spawns.landing.position)).to.deep.equal([0.75, 1, -4.2]);
    expect(spawns.default).to.deep.equal(spawns.Start);
    expect(enemies[0]).to.deep.include({ id: 'Lodger', kind: 'zombie', position: [7.5, 0, -8], facing: 0 });
    expect(withId(objects, 'Pills')).to.include({ type: 'pickup', item: 'medicine', count: 2 });
    expect(withId(objects, 'Pantry door')).to.include({ type: 'door', code: '1914' });
    expect(withId(objects, 'Crate')).to.deep.include({ pushable: true, holds: { item: 'medicine', count: 1 } });
    expect(withId(objects, 'Back door')).to.include({ type: 'teleporter', level: 'house.glb', spawn: 'landing' });
    expect(withId(objects, 'Back door').facing).to.be.closeTo(-90, 1e-3);
  });

  it('keeps its cameras as they were aimed', async () => {
    const { position, target, fov, roll } = withId(level.plan.cameras, 'Hall camera');
    expect((target[1] - position[1]) / (target[2] - position[2])).to.be.closeTo(2 / 3.8, 1e-4);
    expect(rounded([target[0], fov, roll])).to.deep.equal([4.5, 53.7, 0]);
    expect(withId(level.plan.cameras, 'Pantry camera').target).to.equal(undefined);
    const leaning = await house((node) => (node('Hall camera').rotation = [0, 0, Math.sin(-0.1), Math.cos(-0.1)]));
    expect(withId(leaning.plan.cameras, 'Hall camera').roll).to.be.closeTo((0.2 * 180) / Math.PI, 0.01);
  });

  it('gives a camera the zone that names it, or else the floor that it sees', () => {
    const seeing = (...feet) => chooseCamera(level.plan.cameras, feet, undefined)?.id;
    expect(seeing(0.75, 1, -4)).to.equal('Stair camera');
    expect(seeing(4, 0, -3)).to.equal('Hall camera');
    expect(seeing(8, 0, -7)).to.equal('Pantry camera');
    expect(seeing(8.5, 0, -0.5), 'out of every picture').to.equal(undefined);
  });

  it('has its lamps as bright as Blender shows them', () => {
    const [hall, pantry] = level.plan.lighting.lamps;
    expect(hall).to.include({ colour: '#ffca88', flicker: 0.2 });
    expect(hall.power).to.be.closeTo((0.7 * 120) / (4 * Math.PI ** 2), 0.01);
    expect(rounded(pantry.position)).to.deep.equal([7.5, 2.6, -7]);
  });

  it('has a moon for its sun, and sensible lights if they have no units', async () => {
    const { plan } = await house((_, json) => {
      const [hall, pantry] = json.extensions.KHR_lights_punctual.lights;
      Object.assign(hall, { type: 'directional', intensity: 1 });
      pantry.intensity = 2;
    });
    expect(rounded([...plan.lighting.moon.toward, plan.lighting.moon.power])).to.deep.equal([0, 1, 0, 0.5]);
    expect(plan.lighting.lamps.map(({ power }) => power)).to.deep.equal([3]);
  });

  it('is scaled by its level file, which wins where both speak', async () => {
    const pills = { type: 'pickup', id: 'Pills', item: 'medicine', position: [1, 0, -1] };
    const { plan } = await asMesh({ scale: 2, title: 'Mine', objects: [pills] });
    expect([plan.title, plan.enemies[0].position]).to.deep.equal(['Mine', [15, 0, -16]]);
    expect(plan.objects.filter(({ id }) => id === 'Pills').map(({ count }) => count)).to.deep.equal([1]);
    expect(withId(plan.objects, 'Back door').level).to.equal('a');
  });

  const FAULTS = {
    '"Pills": item: game.json has no item "cake"': ['Pills', { item: 'cake' }],
    '"Pills": Unrecognized key: "cuont"': ['Pills', { cuont: 3 }],
    '"Lodger": health: Invalid input: expected number': ['Lodger', { health: 'much' }],
    '"Crate": holds: line 1, column 8: not JSON': ['Crate', { holds: '{"item"' }],
    '"Crate": pushable: Invalid input: expected boolean': ['Crate', { pushable: 'no' }],
    '"Crate": id: "Pills" is used twice': ['Crate', { id: 'Pills' }],
    '"Stair zone": camera: a zone must name a camera': ['Stair zone', { camera: 'Stairs' }],
    '"Hall lamp": flicker: Too big': ['Hall lamp', { flicker: 2 }],
  };
  for (const [cause, [name, extras]] of Object.entries(FAULTS)) {
    it(`is refused with ${cause}`, async () =>
      expect(await refusalOf(house((node) => Object.assign(node(name).extras, extras)))).to.include(
        `InputError: house.glb: the object ${cause}`,
      ));
  }

  it('takes cameras whose names are repeated or hold a path', async () => {
    const { plan } = await house((node) => (node('Hall camera').name = node('Pantry camera').name = 'rig/Camera'));
    expect(plan.cameras.filter(({ id }) => id.startsWith('rig_Camera'))).to.have.length(2);
  });

  it('warns of a misspelt type, a marked mesh and a camera that sees nothing', async () => {
    const { warnings } = await house((node) => {
      node('Pills').extras.type = 'pikcup';
      node('Curtain').extras.type = 'door';
      node('Hall camera').translation = [4, 2, 6];
    });
    expect(warnings.join('\n')).to.match(
      /"Curtain": only an empty[^]*"Pills": its type "pikcup"[^]*"Hall camera": it sees no floor/,
    );
    expect(warnings).to.have.length(3);
  });

  it("is reloaded for its own files, and not for another level's", async () => {
    const served = await asMesh({});
    const own = ['levels/a.level.json', 'levels/a.glb', 'levels/house.glb', 'levels/maps/wall.png'];
    const changed = [...own, 'levels/b.level.json', 'levels/b.glb', 'game.json'];
    expect(changed.filter((path) => mayBeMadeFrom(served, path))).to.deep.equal(own);
    expect(mayBeMadeFrom(level, own[3]), 'a dropped level').to.equal(false);
  });

  it('takes over a game where the player stands, with an enemy where it has been moved to', async () => {
    const { game } = await folderOf();
    const world = createWorld(game, await house(), 'default', 1);
    run(world, 30, { forward: 1 });
    world.player.health = 40;
    const edited = await house((node) => (node('Lodger').translation = [8, 0, -6.5]));
    const next = resumeWorld(game, edited, startAfterEdit(world, edited).saved);
    expect(next.player).to.deep.equal(world.player);
    expect(next.here.enemies.map(({ position }) => position)).to.deep.equal([[8, 0, -6.5]]);
  });
});
