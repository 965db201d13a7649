import { expect } from 'chai';
import { library } from '../../library';
import { Engine } from '../../src/audio/Engine';
import { acousticOf, ambienceOf, musicOf } from '../../src/audio/hearing/guesses';
import { placingOf } from '../../src/audio/hearing/placing';
import { SoundDirector } from '../../src/audio/hearing/SoundDirector';
import { soundsNeeded } from '../../src/audio/hearing/soundsNeeded';
import { footstepAt, surfaceAt } from '../../src/audio/hearing/surfaces';
import { cryName, playerCryName } from '../../src/audio/hearing/voices';
import { isSoundName } from '../../src/schema/soundNames';
import { setLanguage, setStockText } from '../../src/text';
import { sounds } from '../../src/text/en/sounds';
import { resumeWorld } from '../../src/world/enterLevel';
import { saveOf } from '../../src/world/save';
import { box } from '../support/shapes';
import { enemy, GAME, HALL, levelOf, run, worldOf } from '../support/world';

const english = { ...sounds, ...library.text.en };
setStockText(library.text);
setLanguage('en');

/** Behind the player, looking the same way, so that +X is on the left. */
const CAMERA = { eye: [0, 1.8, -3], forward: [0, 0, 1] };
const planOf = (plan) => levelOf(plan).plan;
const namesOf = (sounds) => sounds.map(({ name }) => name);
const countOf = (name, sounds) => namesOf(sounds).filter((each) => each === name).length;
const arriving = (...actions) => ({ triggers: [{ id: 'arrival', actions }] });

function listenTo(world, game = {}) {
  Object.assign(world, { game: { ...world.game, ...game } });
  const soundDirector = new SoundDirector();
  return {
    world,
    soundDirector,
    cues(ticks, command = {}) {
      const cues = [];
      run(world, ticks, command, () => cues.push(...soundDirector.cues(world)));
      return cues;
    },
    loops: () => soundDirector.loops(world, CAMERA),
  };
}

function withRadio(plan) {
  const ear = listenTo(worldOf(plan), {
    items: { ...GAME.items, radio: { name: 'Radio', model: 'radio', kind: 'radio' } },
  });
  ear.world.player.inventory.push({ item: 'radio', count: 1 });
  ear.world.radioOn = true;
  return ear;
}

describe('what is made ready for a level', () => {
  it('includes a maker’s own reload, a voice that a script names, and what falls into its water', () => {
    const { world } = listenTo(worldOf({ ...arriving({ do: 'sound', name: 'spitter' }), water: { height: 0.1 } }), {
      weapons: { gun: { ...GAME.weapons.gun, sound: 'rifle' } },
      sounds: { rifle: 'rifle.wav', 'rifle-reload': 'bolt.wav' },
    });
    expect([...soundsNeeded(world)]).to.include.members(['rifle', 'rifle-reload', 'spitter-idle', 'splash', 'drip']);
  });
});

describe('what is underfoot', () => {
  const grid = {
    rooms: [{ from: [0, 0], to: [8, 8], height: 6, floor: 'chequer #59463c' }],
    cells: [{ at: [7, 0], floor: 'rusty-plate' }],
    galleries: [{ from: [0, 6], to: [8, 8], y: 3 }],
    stairs: [{ from: [1, 0, 1], to: [1, 3, 6], carpet: '#6e2a20' }],
  };

  it('comes from the room, cell, gallery, stair or rug that the player is on', () => {
    const plan = planOf({ grid, pieces: [{ prop: 'rug', position: [5, 0, 3], facing: 90, length: 4, depth: 1 }] });
    const places = {
      '4,0,7': 'tile',
      '4,3,7': 'wood',
      '7.5,0,0.5': 'metal',
      '1,1.5,3.5': 'carpet',
      '1,0,5.5': 'tile',
      '5,0,4.8': 'carpet',
      '6.5,0,3': 'tile',
    };
    for (const [place, surface] of Object.entries(places))
      expect(surfaceAt(library.sounds, plan, place.split(',').map(Number)), place).to.equal(surface);
  });

  it("is a zone's before the kit's, and the level's floor where nothing else says", () => {
    const plan = planOf({
      grid,
      sound: { floor: 'gravel', surfaces: [{ zone: { from: [3, 0, 3], to: [4, 1, 4] }, surface: 'mud' }] },
    });
    expect([surfaceAt(library.sounds, plan, [3.5, 0, 3.5]), surfaceAt(library.sounds, plan, [-5, 0, 0])]).to.deep.equal(
      ['mud', 'gravel'],
    );
  });

  it('splashes in shallow water and wades in deep', () => {
    const steps = [-0.2, 0.1, 0.7].map((height) => footstepAt(worldOf({ water: { height } }), [0, 0, 0]));
    expect(steps).to.deep.equal(['step-stone', 'step-water', 'wade']);
  });
});

describe('a level that says nothing of sound', () => {
  const room = (more) => ({ grid: { rooms: [{ from: [0, 0], to: [5, 5], ...more }] } });

  it('has its acoustic guessed from its largest room', () => {
    const plans = [
      room({}),
      room({ to: [2, 12] }),
      room({ to: [12, 12], height: 9 }),
      room({ ceiling: null }),
      { ...room({ walls: 'tiled' }), water: { height: 0 } },
    ];
    expect(plans.map(planOf).map(acousticOf)).to.deep.equal(['room', 'corridor', 'hall', 'street', 'baths']);
  });

  it('has its weather and water heard, unless it says otherwise', () => {
    const shore = { weather: { rain: 0.5 }, water: { height: -1 } };
    expect(ambienceOf(planOf(shore))).to.deep.equal(['wind', 'rain', 'sea']);
    expect(ambienceOf(planOf({ ...shore, sound: { ambience: [] } }))).to.deep.equal([]);
  });

  it('has the safe music if it has a save point and no enemy', () => {
    const objects = [{ type: 'savePoint', id: 'book', position: [1, 0, 1] }];
    expect(musicOf(planOf({ objects }))).to.equal('safe');
    expect(musicOf(planOf({ objects, enemies: [enemy('zombie', [5, 0, 5])] }))).to.equal('silence');
  });
});

describe('a placed sound', () => {
  const at = (position, world = worldOf(), camera = CAMERA) => placingOf(world, camera, { name: 'bell', position });

  it('is on the side of the picture that it is seen on', () => {
    expect(at([5, 1, 0]))
      .to.include({ side: 'left' })
      .and.have.property('pan')
      .below(-0.7);
    expect(at([5, 1, 0], worldOf(), { eye: [0, 2, 3], forward: [0, -0.5, -1] }).side).to.equal('right');
    expect(at([0, 1, -9]).side).to.equal('behind');
  });

  it('fades with its distance from the player, not from the camera, and is gone at its range', () => {
    const world = worldOf();
    const gains = [2, 5, 10, 20, 25].map((z) => at([0, 1.55, z], world).gain);
    expect(gains.slice(0, 3)).to.deep.equal([1, 0.5, 0.25]);
    expect(gains[4]).to.equal(0);
    expect(at([0, 1.55, 5], world, { ...CAMERA, eye: [0, 5, -14] }).gain).to.equal(0.5);
  });

  it('is muffled by a wall, a little by a pillar, and not at all by a table', () => {
    const behind = (from, to) => at([0, 0, 6], worldOf({}, [...HALL, box(...from, ...to)]));
    const [wall, pillar, table] = [
      behind([-5, 0, 3], [5, 3, 3.2]),
      behind([-0.15, 0, 3], [0.15, 3, 3.3]),
      behind([-1, 0, 3], [1, 0.8, 5]),
    ];
    expect([wall.muffle, pillar.muffle, table.muffle]).to.deep.equal([1, 1 / 3, 0]);
    expect(wall.gain).to.equal(table.gain / 2);
  });
});

describe('the sound director', () => {
  it("hears the player's steps and shots, their casings and the empty gun", () => {
    const ear = listenTo(worldOf());
    expect(countOf('step-stone', ear.cues(120, { forward: 1 }))).to.be.within(3, 5);
    ear.world.player.inventory = [{ item: 'gun', count: 1 }];
    const shooting = [1, 2].flatMap(() => [
      ...ear.cues(40, { aim: true }),
      ...ear.cues(1, { aim: true, action: true }),
    ]);
    expect(namesOf(shooting)).to.deep.equal(['handgun', 'handgun-casing', 'hit-wall', 'dry-fire']);
  });

  it('hears an enemy notice the player, come, and warn before it strikes', () => {
    const names = namesOf(listenTo(worldOf({ enemies: [enemy('zombie', [0, 0, 4])] })).cues(330));
    const order = ['drowned-alert', 'drowned-step', 'drowned-wind-up', 'drowned-attack', 'ines-hurt'];
    expect([...new Set(names)].filter((name) => order.includes(name))).to.have.members(order);
    expect(names.indexOf('drowned-wind-up')).to.be.below(names.indexOf('drowned-attack'));
    expect(names.filter((name) => !library.sounds.names.has(name))).to.deep.equal([]);
  });

  it('lets no cry of pain cut short the warning of a blow that is still coming', () => {
    const enemies = { ...GAME.enemies, zombie: { ...GAME.enemies.zombie, flinchSeconds: 0 } };
    const ear = listenTo(worldOf({ enemies: [enemy('zombie', [0, 0, 0.85])] }), { enemies });
    const names = namesOf([...ear.cues(25, { aim: true }), ...ear.cues(3, { aim: true, action: true })]);
    expect(names).to.include.members(['drowned-wind-up', 'hit-flesh']).and.not.to.include('drowned-hurt');
  });

  it('hears a body fall once', () => {
    const ear = listenTo(worldOf({ enemies: [enemy('dummy', [0, 0, 4], { health: 1 })] }));
    const cues = [...ear.cues(30, { aim: true }), ...ear.cues(1, { aim: true, action: true }), ...ear.cues(120)];
    expect([countOf('drowned-death', cues), countOf('body-fall', cues)]).to.deep.equal([1, 1]);
  });

  it('hears only the nearest five of a crowd', () => {
    const enemies = Array.from({ length: 40 }, (_, index) =>
      enemy('dummy', [(index % 8) + 3, 0, Math.floor(index / 8) + 3]),
    );
    expect(
      new Set(
        listenTo(worldOf({ enemies }))
          .cues(300)
          .map(({ speaker }) => speaker),
      ).size,
    ).to.equal(5);
  });

  it('plays nothing twice for a tick that it is shown twice', () => {
    const { world, soundDirector, cues } = listenTo(worldOf(arriving({ do: 'sound', name: 'bell' })));
    expect(namesOf(cues(1))).to.deep.equal(['bell']);
    expect(soundDirector.cues(world)).to.deep.equal([]);
  });

  it('gives static from the two nearest living enemies, each on its side, the nearer the louder', () => {
    const ear = withRadio({
      enemies: [
        enemy('dummy', [0, 0, 12]),
        enemy('dummy', [-8, 0, 0]),
        enemy('dummy', [4, 0, 0]),
        enemy('dummy', [1, 0, 1]),
      ],
    });
    Object.assign(ear.world.here.enemies[3], { health: 0, state: 'dead' });
    ear.cues(1);
    const statics = () => ear.loops().filter(({ name }) => name === 'radio-static');
    const [near, far] = statics();
    expect(statics().map(({ pan }) => Math.sign(pan))).to.deep.equal([-1, 1]);
    expect(near.gain).to.be.above(2 * far.gain);
    ear.world.player.position = [2, 0, 0];
    expect(statics()[0].gain).to.be.above(near.gain);
    ear.world.radioOn = false;
    expect(statics()).to.deep.equal([]);
    ear.world.radioOn = true;
    ear.world.player.inventory.pop();
    expect(statics()).to.deep.equal([]);
  });

  it("hears the player's heart only in danger, and faster the worse it is", () => {
    const beats = [100, 30, 3].map((health) => {
      const ear = listenTo(worldOf());
      ear.world.player.health = health;
      return countOf('heartbeat', ear.cues(600));
    });
    expect(beats).to.deep.equal([0, 12, 19]);
  });

  it("plays the level's music, a script's in its place, and the pursuit while the Keeper hunts", () => {
    const music = (ear) => namesOf(ear.loops().filter(({ bus }) => bus === 'music'));
    const scripted = listenTo(
      worldOf({
        sound: { music: 'dread' },
        ...arriving({ do: 'music', name: 'silence' }, { do: 'wait', seconds: 1 }, { do: 'music' }),
      }),
    );
    scripted.cues(5);
    expect(music(scripted)).to.deep.equal([]);
    scripted.cues(70);
    expect(music(scripted)).to.deep.equal(['dread']);

    const enemies = { ...GAME.enemies, zombie: { ...GAME.enemies.zombie, voice: 'keeper' } };
    const hunted = listenTo(worldOf({ sound: { music: 'dread' }, enemies: [enemy('zombie', [0, 0, 8])] }), { enemies });
    hunted.cues(60);
    expect(music(hunted)).to.deep.equal(['pursuit']);
    Object.assign(hunted.world.here.enemies[0], { health: 0, state: 'dead' });
    hunted.cues(300);
    expect(music(hunted)).to.deep.equal(['dread']);
  });

  it("takes up a trigger's music in a loaded game, wherever its script had got to", () => {
    const pause = { do: 'wait', seconds: 1 };
    const plan = {
      sound: { music: 'safe' },
      triggers: [
        { id: 'calm', if: { set: ['calm'] }, actions: [{ do: 'music' }] },
        { id: 'scare', actions: [pause, { do: 'music', name: 'silence' }, pause, { do: 'music', name: 'dread' }] },
      ],
    };
    const unbroken = listenTo(worldOf(plan));
    const musicAfter = (ticks) => {
      unbroken.cues(ticks);
      const { state } = saveOf(unbroken.world, { savedAt: 0, count: 0 });
      const loaded = listenTo(resumeWorld(GAME, levelOf(plan), state));
      return [unbroken, loaded].map((ear) => {
        ear.cues(1);
        return namesOf(ear.loops().filter(({ bus }) => bus === 'music')).join();
      });
    };
    expect(musicAfter(30)).to.deep.equal(['safe', 'safe']);
    expect(musicAfter(60)).to.deep.equal(['', '']);
    expect(musicAfter(60)).to.deep.equal(['dread', 'dread']);
    unbroken.world.flags.push('calm');
    expect(musicAfter(0)).to.deep.equal(['safe', 'safe']);
    expect(musicAfter(60)).to.deep.equal(['safe', 'safe']);
  });

  it("plays a level's sources while their conditions hold, looping or now and then", () => {
    const sources = [
      { name: 'pump', if: { set: ['power'] } },
      { name: 'drip', every: [1, 2], if: { clear: ['power'] } },
    ];
    const ear = listenTo(worldOf({ sound: { sources } }));
    expect(countOf('drip', ear.cues(600))).to.be.within(5, 10);
    expect(namesOf(ear.loops())).not.to.include('pump');
    ear.world.flags.push('power');
    expect(ear.cues(300)).to.deep.equal([]);
    expect(namesOf(ear.loops())).to.include('pump');
  });

  it('hears the tide only while it moves', () => {
    const ear = listenTo(
      worldOf({
        water: { height: -1, tides: [{ when: 'flood', height: -0.7 }] },
        ...arriving({ do: 'set', flag: 'flood' }),
      }),
    );
    ear.cues(30);
    expect(namesOf(ear.loops())).to.include('tide');
    ear.cues(60);
    expect(namesOf(ear.loops())).not.to.include('tide');
  });

  it('hears a door open as the player leaves by it, the room fall quiet, and the door shut', () => {
    const way = { type: 'teleporter', id: 'way', position: [0, 0, 0.8], level: 'test', model: 'iron-door' };
    const ear = listenTo(worldOf({ objects: [way] }));
    expect(namesOf(ear.cues(1, { action: true }))).to.deep.equal(['iron-door-open']);
    expect(ear.loops()).to.deep.equal([]);
    expect(namesOf(ear.soundDirector.cues(worldOf()))).to.deep.equal(['iron-door-close']);
  });
});

describe('what a game says of its own sounds', () => {
  const heardWith = (fields) => {
    const plan = { enemies: [enemy('zombie', [0, 0, 6], { facing: 180 })] };
    const ear = listenTo(worldOf(plan), { enemies: { zombie: { ...GAME.enemies.zombie, ...fields } } });
    const cues = ear.cues(180);
    const steps = cues.filter(({ name }) => name.endsWith('-step'));
    return {
      steps: steps.length,
      range: steps[0].range,
      music: namesOf(ear.loops().filter(({ bus }) => bus === 'music')),
    };
  };

  it("sets an enemy's stride, range and chase music, which otherwise go with its voice", () => {
    const usual = heardWith({});
    expect(usual).to.deep.include({ range: 32, music: [] });
    const own = heardWith({ stride: 0.2, cryRange: 9, chaseMusic: 'dread' });
    expect(own).to.deep.include({ range: 9, music: ['dread'] });
    expect(own.steps).to.be.above(2 * usual.steps);
    expect(heardWith({ voice: 'keeper' })).to.deep.include({ range: 55, music: ['pursuit'] });
    expect(heardWith({ voice: 'keeper', chaseMusic: 'dread' })).to.deep.include({ range: 55, music: ['dread'] });
  });

  it("gives the player a voice, with nobody else's for the cries that it lacks", () => {
    const game = { ...GAME, sounds: { 'tom-hurt': 'a.wav' }, cast: { voice: 'tom' } };
    expect([playerCryName(GAME, 'hurt'), playerCryName(game, 'hurt'), playerCryName(game, 'gasp')]).to.deep.equal([
      'ines-hurt',
      'tom-hurt',
      undefined,
    ]);
  });

  it('gives a door a pair of sounds, or one for both', () => {
    const heard = (sound) => {
      const way = { type: 'teleporter', id: 'way', position: [0, 0, 0.8], level: 'test', sound };
      const ear = listenTo(worldOf({ objects: [way] }));
      return namesOf([...ear.cues(1, { action: true }), ...ear.soundDirector.cues(worldOf())]).join();
    };
    expect([undefined, 'iron-door', 'creak'].map(heard)).to.deep.equal([
      'door-open,door-close',
      'iron-door-open,iron-door-close',
      'creak,creak',
    ]);
  });
});

describe("a maker's voice", () => {
  const gameWith = (sounds) => ({ ...GAME, sounds, enemies: { ghoul: { ...GAME.enemies.zombie, voice: 'wail' } } });

  it("has its own cries where it has files, and the drowned's where it has none", () => {
    const game = gameWith({ 'wail-alert': 'a.wav' });
    expect(['alert', 'hurt'].map((cry) => cryName(game, 'ghoul', cry))).to.deep.equal(['wail-alert', 'drowned-hurt']);
    expect(['wail', 'hunter', 'wale', 'constructor'].map((name) => isSoundName(game, name))).to.deep.equal([
      true,
      true,
      false,
      false,
    ]);
  });

  it('may be one file for every cry', () => {
    expect(['alert', 'step'].map((cry) => cryName(gameWith({ wail: 'a.wav' }), 'ghoul', cry))).to.deep.equal([
      'wail',
      'drowned-step',
    ]);
  });
});

describe('captions for sounds', () => {
  function captionsOf(plan, ticks, command = {}) {
    const captions = [];
    const engine = new Engine(
      { game: GAME },
      { caption: (key, side) => captions.push([english[key], side]), fault: expect.fail },
    );
    const world = worldOf(plan);
    run(world, ticks, command, () => engine.tick(world, CAMERA));
    return captions;
  }

  it('come with no audio at all, with a side, and are not repeated at once', () => {
    const knock = { do: 'sound', name: 'knocking', position: [-6, 1, 0] };
    const plan = arriving(knock, { do: 'wait', seconds: 1 }, knock, { do: 'sound', name: 'thunder' });
    expect(captionsOf(plan, 90)).to.deep.equal([
      ['Knocking', 'right'],
      ['Thunder', undefined],
    ]);
  });

  it('are given for every wind-up', () => {
    const warnings = captionsOf({ enemies: [enemy('zombie', [0, 0, 1])] }, 360).filter(
      ([text]) => text === 'A gargling lunge',
    );
    expect(warnings.length).to.be.at.least(3);
  });

  it("leave out the player's own steps, and what is too far to hear", () => {
    const sound = { sources: [{ name: 'clock', position: [14, 1, -14], range: 8 }] };
    expect(captionsOf({ sound, water: { height: 0.5 } }, 120, { forward: 1 })).to.deep.equal([]);
  });
});
