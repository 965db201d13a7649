import { render } from 'preact';
import type { World } from '../../actors/World';
import type { MenuSound } from '../../audio/cues';
import type { Device } from '../../input/bindings';
import { ticksIn } from '../../math/time';
import { element } from '../../platform/element';
import { isInConversation } from '../../systems/conversations';
import { objectAtHand } from '../../systems/reach';
import { say, t } from '../../text';
import { Captions } from './Captions';
import { clocksOf } from './Clocks';
import { HudView, type Showing } from './HudView';
import { promptFor, roundsOf } from './prompts';
import { TopicMenu } from './TopicMenu';

const PLACE_TICKS = ticksIn(4);
const AUTOSAVED_TICKS = ticksIn(2.5);
/** The press that began a cutscene is often followed by another. */
const UNSKIPPABLE_TICKS = ticksIn(0.75);
/** The same for each line of a conversation, where a reader may be quick. */
const UNSKIPPABLE_LINE_TICKS = ticksIn(0.25);

/** The little that is written over the game. It keeps time by ticks, so it waits while the world does. */
export class Hud {
  readonly captions = new Captions();
  readonly topics: TopicMenu;
  private readonly layer = element('div', 'hud');
  private placeTicks = PLACE_TICKS;
  private autosavedTicks = 0;
  private cutsceneTicks = 0;
  private skipsLines = false;
  private shown = '';

  constructor(parent: HTMLElement, sound: (name: MenuSound) => void) {
    parent.append(this.layer);
    this.topics = new TopicMenu(parent, sound);
  }

  get offersSkip(): boolean {
    return this.cutsceneTicks >= (this.skipsLines ? UNSKIPPABLE_LINE_TICKS : UNSKIPPABLE_TICKS);
  }

  tick(world: World): void {
    this.captions.tick(world);
    if (world.transit) this.placeTicks = PLACE_TICKS;
    else if (!world.scene) this.placeTicks--;
    this.topics.tick(world);
    this.skipsLines = isInConversation(world);
    const isAfresh = world.scene?.talk === 'choosing' || world.events.some(({ type }) => type === 'lineSkipped');
    this.cutsceneTicks = world.scene && !isAfresh ? this.cutsceneTicks + 1 : 0;
    this.autosavedTicks--;
  }

  markAutosave(): void {
    this.autosavedTicks = AUTOSAVED_TICKS;
  }

  draw(world: World, isCovered: boolean, device: Device, struggle: Showing['struggle']): void {
    this.layer.hidden = isCovered;
    const { captions } = this;
    this.topics.draw(world, isCovered, captions.lastLine);
    const { player, scene, transit, place } = world;
    const object = scene || transit ? undefined : objectAtHand(world);
    const isArmed = player.state === 'aiming' || player.state === 'reloading';
    const showing: Showing = {
      speech: captions.speech.lines,
      notes: captions.notes.lines,
      sounds: captions.sounds.lines,
      objective: captions.objective.lines,
      button: device === 'touch' ? undefined : say('{action}'),
      prompt: object && promptFor(object, world.game),
      struggle: player.state === 'grabbed' ? struggle : undefined,
      skip: this.skipLabel(world),
      isCutscene: scene !== null,
      rounds: isArmed ? roundsOf(world) : undefined,
      place: this.placeTicks > 0 && !transit && !scene && place.plan.title ? say(place.plan.title) : undefined,
      clocks: scene ? [] : clocksOf(world),
      hasAutosaved: this.autosavedTicks > 0,
    };
    // The page is touched only when something has changed, since this is called for every frame.
    const shown = JSON.stringify(showing);
    if (shown !== this.shown) render(<HudView {...showing} />, this.layer);
    this.shown = shown;
  }

  dispose(): void {
    this.layer.remove();
    this.topics.dispose();
  }

  /** In a conversation it stays up from line to line, and does not blink at each. */
  private skipLabel({ scene }: World): string | undefined {
    if (this.skipsLines) return scene?.talk === 'choosing' ? undefined : t('speech.next');
    return this.offersSkip ? t('hud.skip') : undefined;
  }
}
