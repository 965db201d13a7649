import { render } from 'preact';
import type { World } from '../../actors/World';
import type { Device } from '../../input/bindings';
import { ticksIn } from '../../math/time';
import { element } from '../../platform/element';
import { objectAtHand } from '../../systems/reach';
import { say } from '../../text';
import { Captions } from './Captions';
import { HudView, type Showing } from './HudView';
import { promptFor, roundsOf } from './prompts';

const PLACE_TICKS = ticksIn(4);
const AUTOSAVED_TICKS = ticksIn(2.5);
/** The press that began a cutscene is often followed by another. */
const UNSKIPPABLE_TICKS = ticksIn(0.75);

/** The little that is written over the game. It keeps time by ticks, so it waits while the world does. */
export class Hud {
  readonly captions = new Captions();
  private readonly layer = element('div', 'hud');
  private placeTicks = PLACE_TICKS;
  private autosavedTicks = 0;
  private cutsceneTicks = 0;
  private shown = '';

  constructor(parent: HTMLElement) {
    parent.append(this.layer);
  }

  get offersSkip(): boolean {
    return this.cutsceneTicks >= UNSKIPPABLE_TICKS;
  }

  tick(world: World): void {
    this.captions.tick(world);
    if (world.transit) this.placeTicks = PLACE_TICKS;
    else if (!world.scene) this.placeTicks--;
    this.cutsceneTicks = world.scene ? this.cutsceneTicks + 1 : 0;
    this.autosavedTicks--;
  }

  markAutosave(): void {
    this.autosavedTicks = AUTOSAVED_TICKS;
  }

  draw(world: World, isCovered: boolean, device: Device, struggle: Showing['struggle']): void {
    this.layer.hidden = isCovered;
    const { captions } = this;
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
      canSkip: this.offersSkip,
      isCutscene: scene !== null,
      rounds: isArmed ? roundsOf(world) : undefined,
      place: this.placeTicks > 0 && !transit && !scene && place.plan.title ? say(place.plan.title) : undefined,
      hasAutosaved: this.autosavedTicks > 0,
    };
    // The page is touched only when something has changed, since this is called for every frame.
    const shown = JSON.stringify(showing);
    if (shown !== this.shown) render(<HudView {...showing} />, this.layer);
    this.shown = shown;
  }

  dispose(): void {
    this.layer.remove();
  }
}
