import type { WorldEvent } from '../../actors/events';
import type { LevelObject } from '../../actors/LevelObject';
import type { World } from '../../actors/World';
import { raised } from '../../math/vector';
import type { Game } from '../../schema/game';
import { hasSound, type StandardSound } from '../../schema/soundNames';
import type { Cue } from '../cues';
import { footstepAt } from './surfaces';

const RUNNING = { gain: 1.6, rate: 1.06 };
/** Metres. What a script plays is meant to be heard. */
const SCRIPTED_RANGE = 60;
const HANDLE_HEIGHT = 1;
/** Seconds from a door's release to its meeting the frame. */
const CLOSING_SECONDS = 0.3;

const OF_OBJECTS: Partial<Record<WorldEvent['type'], StandardSound>> = {
  doorLocked: 'locked',
  codeWrong: 'locked',
  doorUnlocked: 'unlock',
  itemRefused: 'locked',
  itemFitted: 'unlock',
  leverPulled: 'lever',
  liftStarted: 'lever',
  valveTurned: 'valve',
  trunkOpened: 'trunk',
  crateBroken: 'crate-break',
};

const OF_THE_HANDS: Partial<Record<WorldEvent['type'], StandardSound>> = {
  itemDropped: 'drop',
  itemStored: 'drop',
  itemFetched: 'take',
  itemUsed: 'medicine',
  itemMade: 'combine',
  catchOpened: 'unlock',
  inventoryFull: 'menu-refuse',
  radioSwitched: 'switch',
  flashlightSwitched: 'switch',
  saveAsked: 'paper',
};

export function doorSound(game: Game, door: LevelObject, doing: 'open' | 'close'): string {
  const sound = ('sound' in door ? door.sound : undefined) ?? game.stock.sounds.ofDoor(door.model);
  return hasSound(game, `${sound}-${doing}`) || !hasSound(game, sound) ? `${sound}-${doing}` : sound;
}

export const isCar = (object: LevelObject): boolean => object.behaviour === 'teleporter' && object.kind === 'car';

export const wayOut = ({ here, transit }: World): LevelObject | undefined =>
  here.objects.find(({ id }) => id === transit?.through);

/** A voice's name by itself stands for its mutter. */
export const resolved = ({ game }: World, name: string): string =>
  !hasSound(game, name) && hasSound(game, `${name}-idle`) ? `${name}-idle` : name;

function objectCues({ game, here }: World, { type, id }: { type: WorldEvent['type']; id: string }): Cue[] {
  const object = here.objects.find((each) => each.id === id);
  if (!object) return [];
  const position = raised(object.position, HANDLE_HEIGHT);
  if (type === 'doorOpened') return [{ name: doorSound(game, object, 'open'), position }];
  if (type === 'doorClosed') return [{ name: doorSound(game, object, 'close'), position, delay: CLOSING_SECONDS }];
  const name = OF_OBJECTS[type];
  return name ? [{ name, position }] : [];
}

export function worldCues(world: World, event: WorldEvent): Cue[] {
  const handled = OF_THE_HANDS[event.type];
  if (handled) return [{ name: handled, bus: 'near' }];
  switch (event.type) {
    case 'footstep':
      return [{ name: footstepAt(world, event.position), ...(event.running && RUNNING) }];
    case 'itemTaken':
      return [{ name: world.game.items[event.item].kind === 'document' ? 'paper' : 'take', bus: 'near' }];
    case 'sound':
      return [{ name: resolved(world, event.name), position: event.position, range: SCRIPTED_RANGE }];
    case 'tideTurned':
      return [{ name: 'pipes', delay: 1 }];
    case 'pursuerAtDoor':
      return [{ name: 'battering', position: raised(event.position, HANDLE_HEIGHT), range: SCRIPTED_RANGE }];
    case 'pursuerEntered':
      return [{ name: 'slam', position: raised(event.position, HANDLE_HEIGHT), range: SCRIPTED_RANGE }];
    case 'levelLeft': {
      const way = wayOut(world);
      return way ? [{ name: isCar(way) ? 'car' : doorSound(world.game, way, 'open') }] : [];
    }
    default:
      return 'id' in event ? objectCues(world, event) : [];
  }
}
