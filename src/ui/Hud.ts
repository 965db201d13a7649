import { roundsLoaded, stackOf } from '../actors/inventory';
import type { LevelObject } from '../actors/LevelObject';
import type { Keyboard } from '../input/Keyboard';
import { objectAtHand } from '../systems/UseSystem';
import type { WorldEvent } from '../world/events';
import type { Game } from '../world/schema/game';
import { ticksIn } from '../world/time';
import type { World } from '../world/World';
import { element, setText } from './element';
import { nameOf } from './inventoryMenu';
import { TEXT } from './oldText';

const CAPTION_TICKS = ticksIn(3);

/** The little that is written over the game: what the action key would do, what just happened, and rounds left. */
export class Hud {
  private readonly key = element('kbd', '');
  private readonly verb = element('span', '');
  private readonly prompt = element('p', 'prompt', this.key, this.verb);
  private readonly caption = element('p', 'caption');
  private readonly rounds = element('p', 'rounds');
  private readonly layer = element('div', 'hud', this.caption, this.prompt, this.rounds);
  private captionTicks = 0;

  constructor(
    parent: HTMLElement,
    private readonly keyboard: Keyboard,
  ) {
    this.caption.role = 'status';
    parent.append(this.layer);
  }

  say(text: string, ticks = CAPTION_TICKS): void {
    setText(this.caption, text);
    this.captionTicks = ticks;
  }

  tick({ events, game }: World): void {
    if (--this.captionTicks === 0) setText(this.caption, '');
    for (const event of events) {
      const caption = captionOf(event, game);
      if (caption) this.say(caption);
    }
  }

  draw(world: World, isCovered: boolean): void {
    const { player, game } = world;
    const object = objectAtHand(world);
    this.layer.hidden = isCovered;
    this.prompt.hidden = !object;
    if (object) {
      setText(this.key, this.keyboard.labelOf('action'));
      setText(this.verb, verbOf(object, game));
    }
    const isArmed = player.weapon !== null && (player.state === 'aiming' || player.state === 'reloading');
    const spare = stackOf(player, player.weapon && game.weapons[player.weapon].ammunition)?.count ?? 0;
    setText(this.rounds, isArmed ? `${roundsLoaded(player)} / ${spare}` : '');
  }

  dispose(): void {
    this.layer.remove();
  }
}

function verbOf(object: LevelObject, game: Game): string {
  if (object.type === 'pickup') return TEXT.take(nameOf(game, object));
  if (object.type === 'teleporter' && object.kind === 'car') return TEXT.verbs.car;
  return (TEXT.verbs as Record<string, string>)[object.type] ?? '';
}

function captionOf(event: WorldEvent, game: Game): string | undefined {
  switch (event.type) {
    case 'itemTaken':
      return TEXT.taken(nameOf(game, event));
    case 'itemDropped':
      return TEXT.dropped(nameOf(game, event));
    case 'itemUsed':
      return TEXT.used(nameOf(game, event));
    case 'doorLocked':
      return event.key && TEXT.locked(game.items[event.key].name);
    case 'doorUnlocked':
      return event.key && TEXT.unlocked(game.items[event.key].name);
    case 'dryFire':
      return TEXT.noRounds;
    default:
      return undefined;
  }
}
