import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from 'chai';
import { checkSaves } from '../../src/check';
import { openPath } from '../../src/cli/hosts';
import { GameFolder } from '../../src/project/GameFolder';
import { MODEL_RULES } from '../../src/project/modelRules';
import { createWorld, enterLevel } from '../../src/world/enterLevel';
import { saveOf } from '../../src/world/save';
import { folderWith, lowwater } from '../support/files';
import { run } from '../support/world';

const example = JSON.parse(readFileSync('example/game.json', 'utf8'));
const items = { ...example.items, fuse: { name: 'Fuse', model: 'key' } };
const GAME = { ...example, items, languages: [], start: { level: 'a' } };
const END = { do: 'ending', name: 'escape' };

const levelWith = (objects, keys = {}) => ({
  version: 1,
  grid: { rooms: [{ from: [0, 0], to: [10, 4] }] },
  spawns: { default: { position: [1, 0, 3] } },
  objects: objects.map((object, index) => ({ position: [1 + 2 * index, 0, 2], ...object })),
  ...keys,
});
const FUSE = { type: 'pickup', id: 'fuse', item: 'fuse' };
const ONWARD = { type: 'teleporter', kind: 'car', id: 'onward', level: 'b' };
const LAST = levelWith([{ type: 'spot', id: 'exit', key: 'fuse', actions: [END] }]);

/** Plays a game of the levels `a` and `b`, and says what the check finds from each save that is made on the way. */
async function playing(a, b, play) {
  const path = folderWith({ 'game.json': GAME, 'levels/a.level.json': a, 'levels/b.level.json': b });
  const { host, list } = await openPath(path());
  const folder = await GameFolder.open(host);
  const world = createWorld(folder.game, await folder.level('a'), 'default', 1);
  const saves = [];
  await play({
    world,
    use(id) {
      const [x, , z] = world.here.objects.find((object) => object.id === id).position;
      Object.assign(world.player, { position: [x, 0, z - 0.7], heading: 0 });
      run(world, 1, { action: true });
    },
    arrive: async () => enterLevel(world, await folder.level('b'), 'default'),
    save: () => saves.push(JSON.stringify(saveOf(world, { savedAt: 0, count: 1 }))),
  });
  const files = saves.map((text) => ({ name: 'save.json', bytes: new TextEncoder().encode(text) }));
  const findings = await checkSaves({ host, files: await list(), models: MODEL_RULES }, files);
  const verdicts = findings.map((each) =>
    each.map(({ cause }) => cause.match(/\(.*\)|no ending.*save/)?.[0] ?? cause).join(),
  );
  return { path, saves, verdicts };
}

const LOST = 'no ending can be reached from the save';

describe('the search for dead ends from a save', () => {
  it('knows where a conversation has got to, and that the player cannot leave it half way', async () => {
    const replies = [
      { text: 'Yes', ends: true, actions: [{ do: 'give', item: 'fuse' }] },
      { text: 'No', ends: true },
    ];
    const answer = (topics) => [
      { do: 'caption', text: 'Do you want it?' },
      { do: 'talk', topics },
    ];
    const porter = (topics) => ({
      ...{ type: 'spot', id: 'porter', once: true },
      actions: [{ do: 'talk', topics: [{ text: 'Fuse?', ends: true, actions: answer(topics) }] }],
    });
    const verdictsFor = async (topics) => {
      const { verdicts } = await playing(levelWith([porter(topics), ONWARD]), LAST, async ({ world, use, save }) => {
        use('porter');
        for (const command of [{ topic: 0 }, { skip: true }, { topic: topics.length - 1 }]) {
          run(world, 1, command);
          save();
        }
      });
      return verdicts.map((verdict) => verdict.includes('say "Yes"') || verdict);
    };
    expect(await verdictsFor(replies)).to.deep.equal([true, true, LOST]);
    expect((await verdictsFor(replies.slice(0, 1))).slice(0, 2)).to.deep.equal(['', '']);
  });

  it('knows what is carried, and that a door half gone through is gone through', async () => {
    const playWith = (takesFuse) =>
      playing(levelWith([FUSE, ONWARD]), LAST, async ({ use, arrive, save }) => {
        if (takesFuse) use('fuse');
        save();
        use('onward');
        save();
        await arrive();
        save();
      });
    expect((await playWith(true)).verdicts).to.deep.equal(['', '', '']);
    const { verdicts, saves, path } = await playWith(false);
    expect(verdicts).to.deep.equal(['(a: take "fuse")', LOST, LOST]);

    writeFileSync(path('lost.json'), saves[2]);
    const { status, stdout } = lowwater('check', path(), '--from', path('lost.json'));
    expect([status, stdout]).to.match(/^1,.*b\.level\.json: no ending can be reached from the save; .* "exit" in b/);
  });

  it('finds an item where it was dropped or stored', async () => {
    const { verdicts } = await playing(
      levelWith([FUSE, ONWARD, { type: 'trunk', id: 'box' }]),
      LAST,
      ({ world, use, save }) => {
        use('fuse');
        world.trunk.push(world.player.inventory.pop());
        save();
        world.player.inventory.push(world.trunk.pop());
        run(world, 1, { drop: 'fuse' });
        save();
        world.here.objects.pop();
        save();
      },
    );
    expect(verdicts[0]).to.equal('(a: take "fuse" from "box")');
    expect(verdicts[1]).to.match(/^\(a: take "\/dropped/);
    expect(verdicts[2]).to.equal(LOST);
  });

  it('finishes a script that is under way, and leaves a timed door open until it shuts', async () => {
    const [on, wait] = [
      { do: 'set', flag: 'on' },
      { do: 'wait', seconds: 1 },
    ];
    const playWith = (...actions) =>
      playing(
        levelWith([
          { type: 'spot', id: 'button', once: true, actions },
          { type: 'spot', id: 'exit', if: { set: ['on'] }, actions: [END] },
        ]),
        LAST,
        ({ world, use, save }) => {
          use('button');
          save();
          run(world, 90);
          save();
        },
      );
    expect((await playWith(wait, on)).verdicts).to.deep.equal(['', '']);
    expect((await playWith(on, wait, { do: 'clear', flag: 'on' })).verdicts).to.deep.equal(['(a: use "exit")', LOST]);
  });

  it('knows where the player stands, which doors are open, and how much more a boss can take', async () => {
    const hurt = { do: 'hurt', id: 'boss', damage: 45 };
    const objects = [
      ...['left', 'right'].map((id) => ({ type: 'spot', id, once: true, actions: [hurt] })),
      { type: 'door', id: 'gate', position: [6, 0, 2], facing: 90, size: [4, 2, 0.1], if: { set: ['never'] } },
    ];
    const a = levelWith(objects, {
      enemies: [{ id: 'boss', kind: Object.keys(GAME.enemies)[0], position: [9, 0, 1], health: 90 }],
      triggers: [{ id: 'won', if: { dead: ['boss'] }, actions: [END] }],
    });
    const { verdicts } = await playing(a, LAST, ({ world, use, save }) => {
      use('left');
      save();
      world.player.position = [8, 0, 3];
      save();
      Object.assign(world.here.objects[2], { goal: 1, travel: 1 });
      save();
      world.here.enemies[0].health = 90;
      save();
    });
    expect(verdicts).to.deep.equal(['', LOST, '', LOST]);
  });
});

describe('the check of a save, with counters and waits,', () => {
  it('begins from its counters, and from what a script in the last level has yet to do', async () => {
    const actions = [
      { do: 'add', counter: 'turns' },
      { do: 'wait', seconds: 60 },
      { do: 'set', flag: 'wound' },
    ];
    const a = levelWith([{ type: 'spot', id: 'winder', actions }, ONWARD]);
    const b = levelWith([
      { type: 'spot', id: 'exit', if: { set: ['wound'], counters: [{ counter: 'turns', value: 1 }] }, actions: [END] },
    ]);
    const { verdicts } = await playing(a, b, async ({ world, use, arrive, save }) => {
      use('winder');
      use('onward');
      run(world, 90);
      await arrive();
      save();
      world.counters[0].value = 2;
      save();
      Object.assign(world, { scripts: [], counters: [{ name: 'turns', value: 1 }] });
      save();
    });
    expect(verdicts.map((verdict) => verdict.startsWith('no ending'))).to.deep.equal([false, true, true]);
    expect(verdicts[0]).to.equal('');
  });
});
