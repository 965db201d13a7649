import type { WorldEvent } from '../../actors/events';
import type { World } from '../../actors/World';
import { ticksIn } from '../../math/time';
import { say, t } from '../../text';
import { nameOf } from '../../text/format';
import { CaptionQueue, type CaptionLine } from './CaptionQueue';
import { roundsOf } from './prompts';

/** For text that comes with no time of its own: a slow reader's pace. */
const READING = { leastSeconds: 3, lettersASecond: 13 };
const SOUND_TICKS = ticksIn(2.5);

const ticksToRead = (text: string): number =>
  ticksIn(Math.max(READING.leastSeconds, 1 + text.length / READING.lettersASecond));

/** What is being said, what has just happened and what can be heard. They are kept apart, so that none wipes another. */
export class Captions {
  readonly speech = new CaptionQueue(2, 50);
  readonly notes = new CaptionQueue(2, 6);
  readonly sounds = new CaptionQueue(3, 3);
  readonly objective = new CaptionQueue(3, 6);
  /** Of the cutscene that is playing. */
  lastLine?: CaptionLine;

  tick(world: World): void {
    for (const lane of [this.speech, this.notes, this.sounds, this.objective]) lane.tick(Boolean(world.scene));
    for (const event of world.events) this.hear(event, world);
  }

  /** At once, even in a cutscene: it answers something that the player has just done to the page. */
  tell(text: string): void {
    this.notes.add({ text, kind: 'note' }, ticksToRead(text));
  }

  note(text: string, kind: CaptionLine['kind'] = 'note'): void {
    this.notes.add({ text, kind }, ticksToRead(text), true);
  }

  sound(text: string): void {
    this.sounds.add({ text, kind: 'sound' }, SOUND_TICKS);
  }

  private hear(event: WorldEvent, world: World): void {
    const { game } = world;
    switch (event.type) {
      case 'caption': {
        const speaker = event.speaker && say(event.speaker);
        const kind = event.radio ? 'radio' : speaker || event.who ? 'speech' : 'thought';
        const line = { text: say(event.text), speaker, kind } as const;
        if (event.isInCutscene) this.lastLine = line;
        // What is heard must be read as it is heard.
        const canWait = kind === 'thought' && !event.isInCutscene && event.recording === undefined;
        return this.speech.add(line, ticksIn(event.seconds), canWait);
      }
      case 'lineSkipped':
        return this.speech.skip();
      case 'cutsceneEnded':
        this.lastLine = undefined;
        return event.skipped ? this.speech.skip() : undefined;
      case 'levelLeft':
        this.objective.clear();
        this.notes.clear();
        return this.sounds.clear();
      case 'objectiveChanged': {
        const text = say(event.text);
        return this.objective.add({ text, kind: 'lead' }, 2 * ticksToRead(text), true);
      }
      case 'objectiveClosed':
        return this.objective.drop(say(event.text));
      case 'examined':
        return this.note(say(event.text), 'thought');
      case 'itemTaken':
        return this.note(t('hud.itemTaken', { item: nameOf(game, event) }));
      case 'itemFitted':
        return this.note(t('carrying.use.done', { item: nameOf(game, event) }));
      case 'inventoryFull':
        return this.note(t('hud.pocketsFull', { item: nameOf(game, event) }));
      case 'doorLocked':
        if (event.text !== undefined) return this.note(say(event.text), 'thought');
        return this.note(event.key ? t('hud.needsKey', { item: nameOf(game, { item: event.key }) }) : t('hud.locked'));
      case 'doorUnlocked':
        return this.note(
          event.key ? t('hud.unlockedWith', { item: nameOf(game, { item: event.key }) }) : t('hud.unlocked'),
        );
      case 'dryFire':
        return this.note(t(roundsOf(world)?.spare ? 'hud.empty' : 'hud.noRounds'));
      default:
        return undefined;
    }
  }
}
