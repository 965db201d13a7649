import type { World } from '../../actors/World';
import { namesInGameLogic } from '../../schema/game';
import { levelPlan } from '../../schema/level';
import { fieldOf, namesIn, type Mention } from '../../schema/namesIn';
import { CRIES, hasSound, PLAYER_CRIES, STANDARD_SOUNDS } from '../../schema/soundNames';
import { weaponSound } from './combatCues';
import { RADIO_VOICE } from './LineSounds';
import { cryName, playerCryName, traitOf } from './voices';
import { doorSound, resolved } from './worldCues';

const ANYWHERE = [
  ...[STANDARD_SOUNDS.steps, STANDARD_SOUNDS.weapons, STANDARD_SOUNDS.player, STANDARD_SOUNDS.things].flat(),
  ...['battering', 'slam', 'pipes', 'toll', 'radio-static', 'push'],
];

/** A recorded line is decoded when it is nearly due, and is not kept. */
const isPlayedByName = (mention: Mention): boolean => mention.kind === 'sound' && fieldOf(mention) !== 'recording';

/** What a level may play without notice, most pressing first. */
export function soundsNeeded(world: World): Set<string> {
  const { game, place, here } = world;
  const enemies = [...here.enemies, ...here.waiting];
  const kinds = [...new Set(enemies.map(({ kind }) => kind))];
  const weapons = Object.keys(game.weapons).map((weapon) => weaponSound(game, weapon));
  const doors = here.objects.filter(({ behaviour }) => behaviour === 'door' || behaviour === 'teleporter');
  const names = [
    ...kinds.flatMap((kind) => CRIES.map((cry) => cryName(game, kind, cry))),
    ...weapons.flatMap((name) => [name, `${name}-reload`]),
    ...PLAYER_CRIES.flatMap((cry) => playerCryName(game, cry, world.guise) ?? []),
    ...ANYWHERE,
    ...(Object.hasOwn(game.sounds, RADIO_VOICE) ? [RADIO_VOICE] : []),
    ...doors.flatMap((door) => [doorSound(game, door, 'open'), doorSound(game, door, 'close')]),
    ...(place.plan.water ? ['splash', 'drip'] : []),
    ...[...namesIn(levelPlan, place.plan), ...namesInGameLogic(game)]
      .filter(isPlayedByName)
      .map(({ name }) => resolved(world, name)),
    ...kinds.flatMap((kind) => [traitOf(game, kind, 'hitSound') ?? [], traitOf(game, kind, 'chaseMusic') ?? []].flat()),
  ];
  return new Set(names.filter((name) => hasSound(game, name)));
}
