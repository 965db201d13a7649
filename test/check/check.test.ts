import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { expect } from 'chai';
import { checkGame, checkLevel } from '../../src/check';
import { build } from '../../src/cli/build/build';
import { check } from '../../src/cli/check';
import { RULES_FOLDER } from '../../src/cli/files';
import { openPath } from '../../src/cli/hosts';
import { MODEL_RULES } from '../../src/project/modelRules';
import { folderWith, lowwater } from '../support/files';
import { room, toObj, wall } from '../support/shapes';

const example = JSON.parse(readFileSync('example/game.json', 'utf8'));
const GAME = { ...example, languages: [], start: { level: 'a' } };
const END = { type: 'spot', id: 'end', position: [1, 0, 2], actions: [{ do: 'ending', name: 'escape' }] };
const ROOM = {
  version: 1,
  grid: { rooms: [{ from: [0, 0], to: [4, 4] }] },
  spawns: { default: { position: [1, 0, 1] } },
};
const roomWith = ({ objects = [], ...keys } = {}) => ({ ...ROOM, ...keys, objects: [END, ...objects] });
const spot = (id, keys) => ({ type: 'spot', id, position: [2, 0, 2], ...keys });

async function reportOn(files, level = undefined) {
  const path = folderWith({ 'game.json': GAME, 'levels/a.level.json': roomWith(), ...files });
  const { host, list } = await openPath(path());
  const sources = { host, files: await list(), models: MODEL_RULES };
  return level ? checkLevel(sources, level) : checkGame(sources);
}

const linesOf = ({ findings }) =>
  findings.map(({ path, cause, isWarning }) => `${isWarning ? '(warning) ' : ''}${path}: ${cause}`);
const inLevel = async (level, files = {}) => linesOf(await reportOn({ 'levels/a.level.json': level, ...files }, 'a'));

describe('the checker', () => {
  it('finds nothing wrong with a sound game, however its files were saved', async () => {
    const untidy = `\uFEFF// A comment\r\n${JSON.stringify(roomWith(), null, 1).replace(/\n\}$/, ',\n}').replaceAll('\n', '\r\n')}`;
    expect(linesOf(await reportOn({ 'levels/a.level.json': untidy, 'levels/café 2.level.json': ROOM }))).to.deep.equal(
      [],
    );
  });

  it('finds a row of speakers that no line has, or whose actor no level has', async () => {
    const level = roomWith({
      objects: [spot('nurse', { actions: [{ do: 'caption', speaker: 'Nurse', text: 'Hush.' }] })],
    });
    const speakers = { Nurse: { who: 'nurze' }, Nurs: { pitch: 200 }, Me: { who: 'player' } };
    expect(
      linesOf(await reportOn({ 'game.json': { ...GAME, speakers }, 'levels/a.level.json': level })),
    ).to.have.members([
      'speakers.Nurse.who: no level has an enemy or object "nurze"; did you mean "nurse"?',
      '(warning) speakers.Nurs: no line has the speaker "Nurs"; did you mean "Nurse"?',
    ]);
  });

  it('tells every schema fault at once, and what a misspelt word was meant to be', async () => {
    const objects = [{ type: 'pikup' }, { type: 'door', id: 'd', postion: [0, 0, 0], code: 12 }];
    expect(
      await inLevel({ ...ROOM, objects, triggers: [{ actions: [{ do: 'wiat', seconds: 1 }] }], Title: '' }),
    ).to.have.members([
      'Title: there is no such key; did you mean "title"?',
      'objects[0].type: there is no "pikup"; did you mean "pickup"?',
      'objects[1].postion: there is no such key; did you mean "position"?',
      'objects[1].code: expected string, received number',
      'triggers[0].id: it is missing',
      'triggers[0].actions[0].do: there is no "wiat"; did you mean "wait"?',
    ]);
  });

  it('names each file that cannot be read, and goes on to the next', async () => {
    const { findings } = await reportOn({
      'game.json': 'null',
      'levels/a.level.json': '{ "version" 1 }',
      'levels/b.level.json': '',
    });
    expect(findings.map(({ file, cause }) => `${file}: ${cause}`)).to.deep.equal([
      'game.json: expected object, received null',
      'levels/a.level.json: line 1, column 13: not JSON (colon expected)',
      'levels/b.level.json: it is empty',
    ]);
  });

  it('tells of every name that leads nowhere, and still checks the floor', async () => {
    const objects = [
      { type: 'pickup', id: 'gun', item: 'handgnu', position: [9, 0, 9] },
      { type: 'teleporter', id: 'east', kind: 'car', position: [3, 0, 1], level: 'celar' },
      { type: 'teleporter', id: 'west', position: [2, 0, 0], level: 'cellar', spawn: 'stairs', model: 'iron-dor' },
      spot('bell', { actions: [{ do: 'sound', name: 'bel' }] }),
    ];
    expect(await inLevel(roomWith({ objects }), { 'levels/cellar.level.json': ROOM })).to.have.members([
      'objects[1].item: game.json has no item "handgnu"; did you mean "handgun"?',
      'objects[1].position: "gun" at [9, 0, 9] is out of reach',
      'objects[2].level: there is no levels/celar.level.json; did you mean "cellar"?',
      'objects[3].spawn: levels/cellar.level.json has no spawn "stairs"; it has default',
      'objects[3].model: models/iron-dor.glb: there is no such file in the game; did you mean "iron-door"?',
      'objects[4].actions[0].name: there is no sound "bel"; did you mean "bell"?',
    ]);
  });

  it('tells of each prop that the kit lacks', async () => {
    const pieces = ['wheelchiar', 'table', 'tabel'].map((prop) => ({ prop, position: [3, 0, 3] }));
    expect(await inLevel(roomWith({ pieces }))).to.deep.equal([
      'pieces[0].prop: there is no prop "wheelchiar"; did you mean "wheelchair"?',
      'pieces[2].prop: there is no prop "tabel"; did you mean "table"?',
    ]);
  });

  it('tells of a text key that any language lacks, and lets plain words be', async () => {
    const table = (...keys) => ({
      version: 1,
      name: 'Language',
      text: Object.fromEntries(keys.map((key) => [key, 'words'])),
    });
    const objects = ['a.both', 'a.first', 'a.second', 'a.none', 'Plain words.', 'Translated.'].map((text) =>
      spot(text, { text }),
    );
    const files = {
      'game.json': { ...GAME, languages: ['en', 'fr'] },
      'text/en.json': table('a.both', 'a.first'),
      'text/fr.json': table('a.both', 'a.second', 'Translated.'),
    };
    expect(await inLevel(roomWith({ objects }), files)).to.deep.equal([
      '(warning) objects[2].text: the key "a.first" is missing from text/fr.json',
      'objects[3].text: the key "a.second" is missing from text/en.json',
      'objects[4].text: no text file has the key "a.none"',
    ]);
  });

  it('tells of missing files that game.json names', async () => {
    const items = { ...GAME.items, lamp: { name: 'Lamp', model: 'nothing-like-it' } };
    const { findings } = await reportOn({
      'game.json': { ...GAME, items, languages: ['de'], sounds: { howl: 'sounds/howl.ogg' } },
    });
    expect(findings.map(({ file, path }) => `${file} ${path}`)).to.have.members([
      'text/de.json ',
      'game.json items.lamp.model',
      'game.json sounds.howl',
    ]);
  });

  it('tells of what is waited for and never comes, unless another level supplies it', async () => {
    const level = roomWith({
      objects: [spot('gate', { key: 'key', if: { set: ['power-on'] } }), spot('ghost', { hidden: true })],
    });
    const other = (...objects) => ({ 'levels/b.level.json': { ...ROOM, objects } });
    expect(await inLevel(level, other(spot('switch', { sets: 'power-no' })))).to.have.members([
      'objects[1].key: nothing gives the item "key"',
      'objects[1].if.set[0]: nothing sets the flag "power-on"; did you mean "power-no"?',
      '(warning) objects[2].hidden: nothing spawns "ghost"',
    ]);
    const supplier = other(spot('switch', { sets: 'power-on', actions: [{ do: 'give', item: 'key' }] }));
    expect(await inLevel(level, supplier)).to.have.length(1);
  });

  it("tells of a spawn in a wall, and a zone that floats above the player's feet", async () => {
    const spawns = { ...ROOM.spawns, sunk: { position: [0, 0, 2] } };
    const triggers = [{ id: 'high', zone: { from: [0, 0.1, 0], to: [4, 2, 4] }, actions: [] }];
    expect(await inLevel(roomWith({ spawns, triggers }))).to.deep.equal([
      'spawns.sunk.position: "sunk" at [0, 0, 2] is in a wall or in furniture, or has no floor',
      'triggers[0].zone: the player\'s feet can never be in it, so "high" never fires',
    ]);
  });

  it('marks the floor that is outside every zone, out of frame or hidden, and no other', async () => {
    const camera = { id: 'c', position: [0.4, 2.5, 0.4], zones: [{ from: [0, -1, 0], to: [4, 1, 4] }] };
    const seen = async (changes, keys = {}) => {
      const report = await reportOn(
        { 'levels/a.level.json': roomWith({ cameras: [{ ...camera, ...changes }], ...keys }) },
        'a',
      );
      return { said: linesOf(report).join('\n'), ...report.floors.get('a') };
    };
    expect(await seen({})).to.deep.include({ said: '', unseen: [] });
    const half = await seen({ zones: [{ from: [0, -1, 0], to: [2, 1, 4] }] });
    expect(half.said).to.match(
      /^cameras: no zone covers [\d.]+ square metres of floor from \[2\.2, 0, 0\.\d\] to \[3\.\d, 0, 3\.\d\]$/,
    );
    expect(half.unseen).to.have.members(half.reached.filter(([x]) => x > 2.01));
    expect((await seen({ target: [3, 1, 3], fov: 20 })).said).to.match(
      /^cameras\[0\]: the player is out of the frame of "c"/,
    );
    const cells = [2, 3].map((x) => ({ at: [x, 1], south: 'brick' }));
    expect((await seen({}, { grid: { ...ROOM.grid, cells } })).said).to.match(
      /^cameras\[0\]: the player is hidden from "c"/,
    );
  });

  it('only warns of a game with no ending, and waits for a missing level before it searches', async () => {
    expect(linesOf(await reportOn({ 'levels/a.level.json': ROOM }))).to.match(
      /^\(warning\) : .* so the game never ends$/,
    );
    const onward = { type: 'teleporter', id: 'on', position: [2, 0, 0], level: 'unwritten' };
    expect(linesOf(await reportOn({ 'levels/a.level.json': roomWith({ objects: [onward] }) }))).to.deep.equal([
      'objects[1].level: there is no levels/unwritten.level.json',
      '(warning) : dead ends will be looked for once levels/unwritten.level.json can be loaded',
    ]);
  });

  it('tells of a rename that leads to nothing, after following later renames', async () => {
    const renames = [
      { kind: 'id', level: 'old', from: 'way-out', to: 'exit' },
      { kind: 'level', from: 'old', to: 'a' },
      { kind: 'id', level: 'a', from: 'exit', to: 'end' },
      { kind: 'flag', from: 'lit', to: 'powr' },
      { kind: 'item', from: 'pass', to: 'key-card' },
      { kind: 'id', level: 'a', from: 'x', to: 'ende' },
      { kind: 'spawn', level: 'cellar', from: 'x', to: 'y' },
      { kind: 'text', from: 'Old title', to: 'New title' },
      { kind: 'trigger', level: 'a', from: 'x', to: 'since-deleted' },
    ];
    const level = roomWith({ objects: [spot('switch', { sets: 'power' })] });
    expect(linesOf(await reportOn({ 'game.json': { ...GAME, renames }, 'levels/a.level.json': level }))).to.deep.equal([
      'renames[3].to: the game has no flag "powr"; did you mean "power"?',
      'renames[4].to: the game has no item "key-card"',
      '(warning) renames[5].to: the level "a" has no id "ende"; did you mean "end"?',
      'renames[6].level: the game has no level "cellar"',
    ]);
  });

  it('tells of a built file that its level has outgrown', async () => {
    const tiny = { ...ROOM, grid: { rooms: [{ from: [0, 0], to: [2, 2], height: 2, ceiling: null, walls: null }] } };
    const path = folderWith({ 'game.json': GAME, 'levels/a.level.json': tiny });
    const quiet = { write: () => true };
    await build(path(), { draft: true, workers: 1, results: quiet, progress: quiet });
    expect((await check(path('levels/a.level.json'))).isSound).to.equal(true);
    writeFileSync(path('levels/a.level.json'), JSON.stringify(ROOM));
    const { text, isSound } = await check(path('levels/a.level.json'));
    expect([isSound, text]).to.match(/^false,.*a\.glb: the scenery or the lights have changed/);
  });

  it('plays a level outside any game as a game by itself', async () => {
    const [name] = Object.keys(JSON.parse(readFileSync(`${RULES_FOLDER}/game.json`, 'utf8')).endings);
    const objects = [
      { type: 'door', id: 'gate', position: [0, 0, 2], key: 'flares' },
      { type: 'pickup', id: 'key', item: 'flares', position: [0, 0, 4] },
      { ...END, position: [0, 0, 4], actions: [{ do: 'ending', name }] },
    ];
    const path = folderWith({
      'vault.obj': toObj([...room(-2, -1, 2, 5), wall(-2, 2, -0.5, 2), wall(0.5, 2, 2, 2)]),
      'my vault.level.json': { version: 1, mesh: 'vault.obj', spawns: { default: { position: [0, 0, 0] } }, objects },
    });
    expect((await check(path('my vault.level.json'))).text).to.include(
      `${path('my vault.level.json')}: no ending can be reached`,
    );
  });

  it('prints the steps to a dead end that is planted in the example, and exits with 1', () => {
    const path = folderWith();
    cpSync('example', path(), { recursive: true });
    const store = JSON.parse(readFileSync(path('levels/store.level.json'), 'utf8'));
    store.objects = store.objects.filter(({ id }) => id === 'way-out').map((way) => ({ ...way, key: 'note' }));
    writeFileSync(path('levels/store.level.json'), JSON.stringify(store));
    const { status, stdout } = lowwater('check', path());
    expect([status, ...stdout.trimEnd().split('\n')]).to.deep.equal([
      1,
      `${path('levels/lodge.level.json')}: objects[3]: a dead end: no ending can be reached after the last of these steps; before it, the player could still finish by way of (lodge: take "note")`,
      '  1. lodge: take "key"',
      '  2. lodge: go through "to-store" to store',
      '1 fault, no warnings',
    ]);
  });
});
