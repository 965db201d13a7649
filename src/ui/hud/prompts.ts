import { countOf, roundsLoaded } from '../../actors/inventory';
import type { LevelObject } from '../../actors/LevelObject';
import type { World } from '../../actors/World';
import type { Game } from '../../schema/game';
import { say, t } from '../../text';
import { nameOf } from '../../text/format';

export interface Rounds {
  loaded: number;
  spare: number;
}

/** What the action key would do to an object. */
export function promptFor(object: LevelObject, game: Game): string | undefined {
  switch (object.behaviour) {
    case 'crate':
    case 'prop':
    case 'raft':
      return undefined;
    case 'pickup':
      // With no count, which the difficulty may yet change.
      return t('hud.pickup', { item: nameOf(game, { item: object.item }) });
    case 'teleporter':
      return t(object.kind === 'car' ? 'hud.car' : 'hud.teleporter');
    case 'spot':
    case 'mechanism':
      return object.label === undefined ? t('hud.spot') : say(object.label);
    case 'person':
      return object.label === undefined ? t('hud.person') : say(object.label);
    case 'door':
    case 'lift':
    case 'lever':
    case 'valve':
    case 'trunk':
    case 'savePoint':
      return t(`hud.${object.behaviour}`);
  }
}

/** Nothing, unless the player holds a weapon that takes them. */
export function roundsOf({ game, player }: World): Rounds | undefined {
  const ammunition = player.weapon === null ? undefined : game.weapons[player.weapon].ammunition;
  return ammunition === undefined ? undefined : { loaded: roundsLoaded(player), spare: countOf(player, ammunition) };
}
