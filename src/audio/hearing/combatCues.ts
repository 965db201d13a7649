import type { Enemy } from '../../actors/Enemy';
import type { WorldEvent } from '../../actors/events';
import { PLAYER_ID } from '../../actors/Player';
import type { World } from '../../actors/World';
import type { Vec3 } from '../../math/vector';
import type { Game } from '../../schema/game';
import { hasSound, type Cry, type PlayerCry, type StandardSound } from '../../schema/soundNames';
import type { Cue } from '../cues';
import { splashAt } from './surfaces';
import { cryOf, playerCryName, traitOf } from './voices';

/** Seconds after the event: a casing's flight, a pump's stroke and then the flight, a body's fall. */
const DELAY = { brass: 0.45, shell: 0.85, fall: 0.55 };
/** The share of a swing's wind-up that has gone when the air is heard. */
const SWISH_AT = 0.3;

const HITS = {
  bulletHit: { level: 'hit-wall', object: 'hit-wood', body: 'hit-flesh' },
  meleeHit: { level: 'hook-wall', object: 'hit-wood', body: 'hook-flesh' },
} as const;

const cue = (name: StandardSound, more: Omit<Cue, 'name'> = {}): Cue => ({ name, ...more });
const ifAny = (name: string | undefined, more: Omit<Cue, 'name'> = {}): Cue[] => (name ? [{ name, ...more }] : []);
const playerCry = ({ game, guise }: World, cry: PlayerCry): Cue[] =>
  ifAny(playerCryName(game, cry, guise), { speaker: PLAYER_ID });

export const weaponSound = ({ weapons, items, stock }: Game, name: string): string =>
  weapons[name].sound ?? stock.sounds.ofWeapon(weapons[name], items[name].model);

function firing(world: World, weapon: string): Cue[] {
  const { casing } = world.game.weapons[weapon];
  const report = { name: weaponSound(world.game, weapon) };
  if (casing === 'none') return [report];
  const landing = splashAt(world, world.player.position)
    ? 'drip'
    : casing === 'shell'
      ? 'shotgun-casing'
      : 'handgun-casing';
  return [report, cue(landing, { delay: DELAY[casing] })];
}

function reloading(game: Game, weapon: string): Cue {
  const name = `${weaponSound(game, weapon)}-reload`;
  return { name: hasSound(game, name) ? name : 'handgun-reload' };
}

export const falling = (world: World, position: Vec3): Cue =>
  cue(splashAt(world, position) ? 'splash' : 'body-fall', { position, delay: DELAY.fall });

function enemyCues(world: World, event: WorldEvent, enemy: Enemy): Cue[] {
  const { game } = world;
  const { position } = enemy;
  const cry = (name: Cry): Cue[] => (enemy.headless ? [] : [cryOf(game, enemy, name)]);

  switch (event.type) {
    case 'enemyAlerted':
    case 'enemyRose':
      return cry('alert');
    case 'enemyWindUp':
      return cry('wind-up');
    case 'enemyStruck':
      return [...cry('attack'), ...(event.landed ? [cue('hook-flesh')] : [])];
    case 'shot':
      return cry('attack');
    case 'enemyHurt':
      // If the blow is still coming, so must its warning be.
      return [
        ...(enemy.state === 'windUp' ? [] : cry('hurt')),
        ...ifAny(traitOf(game, enemy.kind, 'hitSound'), { position }),
      ];
    case 'enemyDied':
      return enemy.headless ? [cue('stamp', { position })] : cry('death');
    case 'enemyIgnited':
      return [cue('ignite', { position }), ...cry('alert')];
    case 'grabbed':
      return playerCry(world, 'gasp');
    case 'bitten':
      return [cue('bite')];
    case 'brokeFree':
      return [cue('swing'), ...cry('hurt')];
    default:
      return [];
  }
}

export function combatCues(world: World, event: WorldEvent): Cue[] {
  const { game, player, here } = world;
  const withEnemy = (id: string): Cue[] => {
    const enemy = here.enemies.find((each) => each.id === id);
    return enemy ? enemyCues(world, event, enemy) : [];
  };
  switch (event.type) {
    case 'shot':
      return event.weapon === undefined ? withEnemy(event.owner) : firing(world, event.weapon);
    case 'swing':
      return [
        {
          name: weaponSound(game, event.weapon),
          delay: SWISH_AT * (game.weapons[event.weapon].swing?.windUpSeconds ?? 0),
        },
      ];
    case 'reloadStarted':
      return [reloading(game, event.weapon)];
    case 'reloaded':
      return [cue('cock')];
    case 'dryFire':
      return [cue('dry-fire')];
    case 'bulletHit':
    case 'meleeHit':
      return [cue(HITS[event.type][event.struck], { position: event.position })];
    case 'stamp':
      return [cue('stamp', { position: event.position })];
    case 'flareLanded':
      return [cue('ignite', { position: event.position })];
    case 'spitLanded':
      return [cue('spit', { position: event.position })];
    case 'playerHurt':
      return player.health > 0 ? playerCry(world, 'hurt') : [];
    case 'struggled':
      return ifAny(playerCryName(game, 'struggle', world.guise));
    case 'playerDied':
      return [...playerCry(world, 'death'), falling(world, player.position)];
    default:
      return 'id' in event ? withEnemy(event.id) : [];
  }
}
