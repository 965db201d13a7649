import { expect } from 'chai';
import { library } from '../../library';
import { survey } from '../../src/check/survey';
import * as commands from '../../src/editor/commands';
import { move } from '../../src/editor/model/arrange';
import { accepts, blankOf, blankRow } from '../../src/editor/model/blanks';
import { misfitsOf } from '../../src/editor/model/companions';
import { renameThing } from '../../src/editor/model/renaming';
import { bare, definitionOf, variantsOf } from '../../src/editor/model/schemas';
import { thingsOf } from '../../src/editor/model/things';
import { paletteOf, TOOL_GROUPS } from '../../src/editor/tools';
import { blankContextAt } from '../../src/editor/tools/Tool';
import { outOfWall } from '../../src/editor/view/flying';
import { game } from '../../src/schema/game';
import { levelPlan } from '../../src/schema/level';
import { itKeepsTheTextOfLevelsIn } from './keptText';
import { studio } from './studio';

async function reaches({ load }, [x, y, z]) {
  const { plan, parts } = await load();
  return [...survey(plan, parts).reached].some(
    ({ position }) => Math.hypot(position[0] - x, position[1] - y, position[2] - z) < 0.5,
  );
}

async function twoRooms() {
  const made = await studio();
  made.use('room', [6, 1], [10, 4]);
  return made;
}

describe('editing a level', () => {
  it('joins two rooms with one click of the door tool', async () => {
    const made = await twoRooms();
    expect(await reaches(made, [8, 0, 2])).to.equal(false);
    made.use('door', [5.8, 2.4]);
    expect(made.plan().objects[0]).to.deep.include({ type: 'door', position: [6, 0, 2.5] });
    expect(await reaches(made, [8, 0, 2])).to.equal(true);
  });

  it('clears a wall with one key and sets it from either side, leaving nothing in the file', async () => {
    const made = await twoRooms();
    made.session.cursor = [5, 2];
    commands.toggleAtCursor(made.session, 'east');
    expect(await reaches(made, [8, 0, 2])).to.equal(true);
    commands.walkCursor(made.session, [1, 0]);
    commands.toggleAtCursor(made.session, 'west');
    expect(made.plan().grid.cells).to.deep.equal([]);
  });

  it('clears a floor or a ceiling, and makes and unmakes a cell in the open', async () => {
    const { session, plan } = await studio();
    for (const part of ['floor', 'ceiling'] as const) commands.toggleAtCursor(session, part);
    expect(plan().grid.cells).to.deep.equal([{ at: [1, 2], y: 0, floor: null, ceiling: null }]);
    session.cursor = [-1, 0];
    commands.toggleAtCursor(session, 'floor');
    expect(session.storey.cellAt([-0.5, 0.5])).to.include({ floor: 'boards' });
    commands.toggleAtCursor(session, 'floor');
    expect(session.storey.cellAt([-0.5, 0.5])).to.equal(undefined);
  });

  for (const order of ['before', 'after']) {
    it(`makes stairs that can be climbed to a room drawn ${order} them`, async () => {
      const made = await studio();
      const upstairs = () => {
        commands.climb(made.session, 1);
        made.use('room', [0, 0], [6, 5]);
        commands.climb(made.session, -1);
      };
      if (order === 'before') upstairs();
      made.use('stairs', [1.1, 0.5], [4.9, 0.6]);
      if (order === 'after') upstairs();
      expect(await reaches(made, [3, 3, 3])).to.equal(true);
    });
  }

  it('makes a level that loads with every tool and all that it offers, and undoes it all to the byte', async () => {
    const made = await studio();
    const {
      workspace,
      game: { plan },
    } = made.session.project;
    const before = [workspace.held('game.json'), made.text()];
    let uses = 0;
    for (const tool of Object.values(TOOL_GROUPS).flatMap(Object.keys)) {
      const choices =
        tool === 'room' || tool === 'sound'
          ? []
          : paletteOf(tool as never, { ...plan, stock: library }).slice(0, tool === 'prop' ? 10 : 12);
      for (const choice of choices.length > 0 ? choices : [undefined]) {
        const isWall = ['doorway', 'window', 'door', 'teleporter'].includes(tool);
        const from = isWall
          ? [(uses % 5) + 0.5, tool === 'window' ? 4.9 : 0.1]
          : ({ room: [8, 8], gallery: [20, 20] }[tool] ?? [2, 2]);
        made.use(tool, from, isWall ? from : [from[0] + 3, from[1] + 1], choice);
        uses++;
      }
    }
    expect((await made.load()).plan.objects).to.have.length.above(15);
    for (let step = 0; step < uses; step++) commands.undo(made.session);
    expect([workspace.held('game.json'), made.text()]).to.deep.equal(before);
  });

  it('moves, copies and deletes a door together with its doorway', async () => {
    const { session, use, plan } = await studio();
    use('door', [2.5, 0.1]);
    session.edit((context) => move(context, session.selected, [3.5, 2]));
    expect(plan().objects[0]).to.deep.include({ position: [6, 0, 2], facing: -90 });
    commands.copySelected(session);
    commands.pasteAt(session, [2.4, 4.8]);
    expect(plan().grid.openings.map(({ position }) => position)).to.deep.equal([
      [6, 0, 2],
      [2.5, 0, 5],
    ]);
    expect([plan().objects.map(({ id }) => id), misfitsOf(plan())]).to.deep.equal([['door', 'door-2'], []]);
    commands.removeSelected(session);
    expect([plan().objects.length, plan().grid.openings.length]).to.deep.equal([1, 1]);
  });

  it('takes what is in a room along with it, and away with it', async () => {
    const { session, use, plan } = await twoRooms();
    use('enemy', [8, 2]);
    use('window', [9.9, 2.5]);
    session.select(['grid', 'rooms', 1]);
    commands.nudge(session, [0, 1]);
    expect([plan().enemies[0].position, misfitsOf(plan())]).to.deep.equal([[8, 0, 3], []]);
    commands.removeSelected(session);
    expect(thingsOf(plan()).map(({ kind }) => kind)).to.deep.equal(['room', 'piece', 'lamp', 'spawn']);
  });

  it("moves, raises and deletes a room's edited cells with it, and leaves no loose ones", async () => {
    const { session, use, plan } = await twoRooms();
    use('enemy', [8, 2]);
    for (const x of [1, 9]) {
      session.cursor = [x, 1];
      commands.toggleAtCursor(session, 'ceiling');
    }
    const cells = () => plan().grid.cells.map(({ at, y }) => [...at, y].join());
    session.select(['grid', 'rooms', 1]);
    commands.nudge(session, [0, 1]);
    commands.raiseSelected(session, 0.2);
    expect([cells(), plan().enemies[0].position]).to.deep.equal([
      ['1,1,0', '9,2,0.2'],
      [8, 0.2, 3],
    ]);
    commands.removeSelected(session);
    expect(cells()).to.deep.equal(['1,1,0']);
  });

  it("puts down the zone tool when its camera is deleted, so that the next camera's zone is safe", async () => {
    const { session, use, plan } = await twoRooms();
    use('camera', [1, 1]);
    use('camera', [8, 2]);
    const [, second] = plan().cameras;
    session.select(['cameras', 0]);
    commands.drawZone(session, ['cameras', 0, 'zones', 0]);
    commands.removeSelected(session);
    commands.useTool(session, [0, 0], [2, 2]);
    expect(plan().cameras).to.deep.equal([second]);
  });

  it('places no item whose making has been undone', async () => {
    const { session, use, plan } = await studio();
    use('pickup', [2, 2], undefined, '.note');
    session.choose('pickup', plan().objects[0]['item']);
    commands.undo(session);
    use('pickup', [2, 2]);
    expect(session.project.game.plan.items).to.have.property(plan().objects[0]['item']);
  });

  it('hangs a picture on the nearest wall, and puts a lamp in a sconce', async () => {
    const { use, plan } = await studio();
    use('prop', [5.6, 2], undefined, 'painting');
    expect(plan().pieces.at(-1)).to.deep.include({ position: [5.98, 1.6, 2], facing: -90 });
    use('prop', [2, 0.3], undefined, 'sconce');
    expect(plan().lighting.lamps.at(-1).position[2]).to.be.within(0.1, 0.35);
  });

  it('brings a camera that is left in a wall out into the room', async () => {
    const { map } = await (await studio()).load();
    expect(outOfWall(map, [-0.2, 2, 1], [1, 0, 0])[0]).to.be.within(0.1, 0.4);
    expect(outOfWall(map, [1, 2, 1], [1, 0, 0])).to.deep.equal([1, 2, 1]);
  });

  it('renames a spawn in all that leads to it, and for saves', async () => {
    const { session, use, plan } = await studio();
    use('teleporter', [2.5, 0.1]);
    session.select(['spawns', 'default']);
    session.editFiles((edit) => renameThing(edit, session, session.selected, 'stairs'));
    expect([
      Object.keys(plan().spawns),
      plan().objects[0]['spawn'],
      session.project.game.plan.start.spawn,
    ]).to.deep.equal([['stairs'], 'stairs', 'stairs']);
    expect(session.project.game.plan.renames).to.deep.equal([
      { kind: 'spawn', from: 'default', to: 'stairs', level: session.levelId },
    ]);
  });

  it('refuses a value that the file may not hold, says why, and changes nothing', async () => {
    const { session, text } = await studio();
    const before = text();
    session.edit(({ levelFile }) => levelFile.set(['grid', 'rooms', 0, 'height'], -1));
    expect(session.message.text).to.match(/cellar.level.json: grid.rooms\[0\].height: Too small/);
    expect(text()).to.equal(before);
  });

  it('has a first value for every field of a level and a game', async () => {
    const { session } = await studio();
    const refused = [];
    session.sketch((context) => {
      const place = blankContextAt(context, [1, 0, 1]);
      // Conditions and actions hold their own kind.
      const tried = new Map();
      const visit = (field, key) => {
        if (tried.get(field)?.includes(key)) return;
        tried.set(field, [...(tried.get(field) ?? []), key]);
        const { schema } = bare(field);
        const definition = definitionOf(schema) as Record<string, never>;
        const isWhole = key === 'version' || definition.shape?.['version'];
        if (!isWhole && !accepts(field, blankOf(field, { ...place, key }))) refused.push(key);
        for (const [name, option] of variantsOf(schema)?.options ?? [])
          if (!accepts(schema, blankRow(option, place))) refused.push(name);
        for (const inner of [definition.element, definition.valueType, ...(definition.options ?? [])])
          if (inner) visit(inner, key);
        for (const [name, inner] of Object.entries(definition.shape ?? {})) visit(inner, name);
      };
      [levelPlan, game].forEach((schema) => visit(schema, ''));
      refused.push('all were tried');
      return undefined;
    });
    expect([...new Set(refused)]).to.deep.equal(['all were tried']);
  });

  itKeepsTheTextOfLevelsIn('example');
});
