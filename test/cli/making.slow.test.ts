import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect } from 'chai';
import { check } from '../../src/cli/check';
import { exportSite } from '../../src/cli/export';
import { folderHost } from '../../src/cli/hosts';
import { init } from '../../src/cli/init';
import { listFiles } from '../../src/cli/listFiles';
import { headingTo } from '../../src/math/angle';
import { flatDistance } from '../../src/math/vector';
import { GameFolder } from '../../src/project/GameFolder';
import { needsLevel } from '../../src/systems/tick';
import { say, setLanguage } from '../../src/text';
import { loadLanguages } from '../../src/text/languages';
import { createWorld, enterLevel } from '../../src/world/enterLevel';
import { folderWith, refusalOf } from '../support/files';
import { room, toObj } from '../support/shapes';
import { fire, press, run, runUntil } from '../support/world';

describe('making a game', () => {
  let path;
  const read = (file) => readFileSync(path(file), 'utf8');
  const exported = (game = 'game') => exportSite(path(game), path('site'), path('page'));
  const write = (file, contents) => {
    mkdirSync(dirname(path(file)), { recursive: true });
    writeFileSync(path(file), contents);
  };
  function edit(file, change) {
    const value = JSON.parse(read(file));
    change(value);
    write(file, JSON.stringify(value));
  }

  /** With nothing borrowed from the campaign, as a static host would have it. */
  const openSite = () =>
    GameFolder.open({
      ...folderHost(path('site/game')),
      read: async (file) =>
        existsSync(path(`site/game/${file}`)) ? readFileSync(path(`site/game/${file}`)) : undefined,
    });

  function use(world, id) {
    const { position } = world.here.objects.find((object) => object.id === id);
    world.player.heading = headingTo(world.player.position, position);
    expect(
      runUntil(world, () => flatDistance(world.player.position, position) < 0.9, 600, { forward: 1, run: true }),
    ).to.be.below(600);
    press(world);
    runUntil(world, () => world.player.state === 'free', 120);
  }

  beforeEach(async () => {
    path = folderWith({ 'page/index.html': '<title>Low Water</title>', 'page/main.js': 'the script' });
    await init(path('game'));
  });
  after(() => setLanguage('en'));

  it('starts from an example that passes the check, and whose site can be played to its end', async () => {
    expect((await check(path('game'))).text).to.equal('no faults, no warnings');
    await exported();
    const folder = await openSite();
    const world = createWorld(folder.game, await folder.level('lodge'), 'default', 1);
    use(world, 'key');
    use(world, 'to-store');
    runUntil(world, () => needsLevel(world), 200);
    enterLevel(world, await folder.level(world.transit.level), world.transit.spawn);
    use(world, 'way-out');
    expect(world.ending).to.equal('escape');
  });

  it('refuses to start in a folder that has files, but not in one that npm or git has only begun', async () => {
    write('game/game.json', 'mine');
    expect(await refusalOf(init(path('game')))).to.match(/game: it is not empty/);
    expect(await refusalOf(init(path('game/game.json')))).to.match(/it is a file/);
    expect(read('game/game.json')).to.equal('mine');
    for (const file of ['package.json', 'node_modules/x', '.git/HEAD']) write(`begun/${file}`, '');
    await init(path('begun'));
    expect(readdirSync(path('begun'))).to.include.members(['game.json', 'schemas']);
  });

  it("sets the title and adds an item, a weapon, an enemy, a language and a sound, through the game's folder alone", async () => {
    write('game/models/nail-gun.obj', `mtllib nail-gun.mtl\nusemtl paint\n${toObj(room(0, 0, 0.1, 0.1))}`);
    write('game/models/nail-gun.mtl', 'newmtl paint\nKd 1 1 0');
    write('game/sounds/thunk.wav', readFileSync('test/formats/fixtures/sounds/tone.wav'));
    write('game/text/fr.json', JSON.stringify({ version: 1, name: 'Français', text: { Nails: 'Clous' } }));
    edit('game/game.json', (game) => {
      Object.assign(game, {
        title: 'Tar & <Feathers>',
        languages: ['en', 'fr'],
        sounds: { thunk: 'sounds/thunk.wav' },
      });
      game.items.nails = { name: 'Nails', model: 'shotgun-shells' };
      game.items['nail-gun'] = { name: 'Nail gun', model: 'nail-gun.obj' };
      game.weapons['nail-gun'] = {
        power: 7,
        range: 9,
        fireSeconds: 0.2,
        ammunition: 'nails',
        magazine: 30,
        sound: 'thunk',
      };
      game.enemies.lodger = { ...game.enemies.zombie, health: [500, 500], speed: 0 };
      game.cast = { enemies: { lodger: ['drowned-matron'] } };
      game.start.items.push({ item: 'nail-gun', count: 30 });
    });
    edit(
      'game/levels/lodge.level.json',
      (level) => (level.enemies = [{ id: 'lodger', kind: 'lodger', position: [2.5, 0, 5] }]),
    );
    expect((await check(path('game'))).isSound).to.equal(true);

    await exported();
    const added = ['converted/nail-gun.obj.glb', 'shotgun-shells.glb', 'drowned-matron.glb'].map(
      (file) => `models/${file}`,
    );
    expect(await listFiles(path('site/game'))).to.include.members([...added, 'sounds/thunk.wav']);
    const listed = JSON.parse(read('site/game/files.json'));
    expect(listed).to.deep.include({ writable: false, page: ['index.html', 'main.js'] });
    expect([...listed.files, 'files.json']).to.have.members(await listFiles(path('site/game')));
    expect(read('site/index.html')).to.include('<title>Tar &#38; &#60;Feathers&#62;</title>');
    const folder = await openSite();
    setLanguage('fr', (await loadLanguages(folder)).tables);
    expect(say(folder.game.items.nails.name)).to.equal('Clous');
    const world = createWorld(folder.game, await folder.level('lodge'), 'default', 1);
    run(world, 1);
    fire(world);
    expect(world.here.enemies[0]).to.include({ kind: 'lodger', health: 493 });
  });

  it('exports a bare mesh as a game that begins in it', async () => {
    write('loose/den.obj', toObj(room(0, 0, 3, 3)));
    await exported('loose/den.obj');
    const folder = await openSite();
    expect(folder.game.start.level).to.equal('den');
    expect((await folder.level('den')).parts).to.have.length(1);
  });

  it('replaces and removes only what it wrote, and leaves the site whole if the game is faulty', async () => {
    write('site/index.html', 'mine');
    expect(await refusalOf(exported())).to.match(/index\.html: lowwater export did not write it/);
    expect([read('site/index.html'), readdirSync(path('site'))]).to.deep.equal(['mine', ['index.html']]);

    rmSync(path('site/index.html'));
    write('site/CNAME', 'mine');
    await exported();
    edit('site/game/files.json', ({ page }) => page.push('../game/game.json'));
    rmSync(path('page/main.js'));
    await exported();
    expect(readdirSync(path('site'))).to.have.members(['.nojekyll', 'CNAME', 'game', 'index.html']);

    edit('game/game.json', (game) => (game.items.key.model = 'lost'));
    expect(await refusalOf(exported())).to.include('models/lost.glb: there is no such file');
    expect(read('site/game/game.json')).to.not.include('"lost"');
  });
});
