// A tour of the arena that tries every weapon, enemy, item and script action.
import { isAlive } from '../../src/actors/Actor';
import { distance } from '../../src/math/vector';
import { tideHeight } from '../../src/systems/WaterSystem';
import { choose, push, standAt, until, use, wait, type Job } from './jobs';

const MIDDLE = standAt([7.5, 0, 4.5], 1);
const settle = until((world) => world.here.waterHeight === tideHeight(world));

/** The bot lets it out, backs off, and uses one weapon until it is dead or has been struck at so many times. */
const duel = (id: string, weapon: string, blows = Infinity): Job =>
  function* (world, fighter) {
    fighter.holdsFire = true;
    yield { use: weapon };
    yield* use(`${id}-door`)(world, fighter);
    yield* MIDDLE(world, fighter);
    const enemy = world.here.enemies.find((each) => each.id === id);
    const reach = Math.min(world.game.weapons[weapon].range, 8);
    for (let struck = 0; enemy && isAlive(enemy) && struck < blows;) {
      const events = yield distance(enemy.position, world.player.position) < reach ? fighter.attack(world, enemy) : {};
      struck += events.filter(({ type }) => type === 'enemyHurt').length;
    }
    fighter.holdsFire = false;
  };

export const ARENA_TOUR: Job[] = [
  ...['arena-note', 'ward-key', 'boat-hook', 'handgun', 'handgun-rounds'].map((id) => use(id)),
  ...['shotgun', 'shotgun-shells', 'flare-pistol', 'flares'].map((id) => use(id)),
  ...['office-door', 'store-key', 'log', 'trunk'].map((id) => use(id)),
  ...[{ store: 'flares' }, { fetch: 'flares' }, { use: 'radio' }, { use: 'radio' }, { flashlight: true }].map(choose),
  use('first-aid'),
  duel('crawler', 'boat-hook'),
  duel('zombie', 'flare-pistol'),
  duel('spitter', 'handgun'),
  duel('hunter', 'shotgun'),
  duel('keeper', 'shotgun', 2),
  use('bell'),
  ...[{ drop: 'flares' }, { drop: 'flare-pistol' }, { drop: 'boat-hook' }].map(choose),
  ...['medicine', 'medicine-2'].map((id) => use(id)),
  choose({ combine: ['medicine', 'medicine'] }),
  ...['tonic', 'clock', 'hatch'].map((id) => use(id)),
  choose({ use: 'tonic' }),
  use('fuse'),
  push('box'),
  use('sluice-key'),
  wait(2),
  use('chute'),
  use('plunge-door', '1961'),
  use('valve'),
  use('valve'),
  settle,
  use('way-out'),
];
