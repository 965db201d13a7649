import type { Transit, World } from '../../actors/World';
import type { InputSituation } from '../../input/CommandBuilder';
import { headingTo } from '../../math/angle';
import { normalise, subtract } from '../../math/vector';
import type { LoadedLevel } from '../../project/GameFolder';
import { endingBackdropOf } from '../../schema/stockChoices';
import { t, type TextKey } from '../../text';
import { Showcase } from '../../ui/carrying/Showcase';
import type { CloseUp } from '../../ui/closeUp/CloseUp';
import { Hud } from '../../ui/hud/Hud';
import { BackdropView } from '../../view/BackdropView';
import { Director } from '../../view/cameras/Director';
import { LevelView } from '../../view/LevelView';
import type { Services } from '../Screen';
import { closeUpFor } from './closeUps';
import { DoorTransition, type Arrival } from './DoorTransition';

/** All that the player sees, hears and feels of a world. */
export class Presenter {
  readonly director = new Director();
  readonly hud: Hud;
  level: LoadedLevel;
  view: LevelView;
  transition: DoorTransition | undefined;
  closeUp: CloseUp | undefined;
  private readonly showcase: Showcase;
  private backdrop: BackdropView | undefined;

  constructor(
    private readonly services: Services,
    private readonly world: World,
    { level, scenery }: Arrival,
  ) {
    this.level = level;
    this.view = new LevelView(services.stage, services.models, world, scenery, false);
    this.showcase = new Showcase(services, services.page);
    this.hud = new Hud(services.page, (name) => services.sound.ui(name));
    this.director.cut(world);
  }

  /** What camera-relative movement needs to know. */
  get situation(): InputSituation {
    const { director, world } = this;
    const { eye, target } = director.shot(1);
    const free = director.mode === 'firstPerson' ? 'firstPerson' : 'chase';
    const cameraId = director.camera ? `${world.level}/${director.camera.id}` : free;
    return { cameraHeading: headingTo(eye, target), cameraId, player: world.player };
  }

  /** Called once whatever was on show before has gone. */
  enter(): void {
    const { sound, options, notice, folder } = this.services;
    sound.useFolder(folder);
    sound.onCaption = (key, side) => {
      const text = t(key as TextKey);
      if (options.now.soundCaptions)
        this.hud.captions.sound(side ? t(`sounds.${side}` as TextKey, { sound: text }) : text);
    };
    notice.add(...this.level.warnings);
    if (this.world.transit) this.showDoor(this.world.transit);
  }

  /** After each tick of the world. */
  tick(): void {
    const { services, world, director } = this;
    if (!world.transit) {
      this.view.tick();
      director.tick(world);
    } else this.showDoor(world.transit);
    this.closeUp = closeUpFor(services, world, this.view, this.closeUp);
    this.closeUp?.tick();
    this.hud.tick(world);
    this.showcase.tick(world);
    const { eye, target } = director.shot(1);
    services.sound.tick(world, { eye, forward: normalise(subtract(target, eye)) });
    services.controls.feel(world.events, world.game.weapons);
  }

  /** Once the world has entered the level. */
  arrive({ level, scenery }: Arrival): void {
    const { stage, models, notice } = this.services;
    this.view.dispose();
    this.transition?.dispose();
    this.transition = undefined;
    this.level = level;
    this.view = new LevelView(stage, models, this.world, scenery, true);
    this.director.cut(this.world);
    notice.add(...level.warnings);
  }

  /** Puts the ending's picture in the level's place, and moves it on by a tick. */
  tickEnding(ending: string): void {
    this.view.hide();
    this.backdrop ??= new BackdropView(this.services.stage, endingBackdropOf(this.world.game, ending), true);
    this.backdrop.tick();
  }

  draw(between: number, isCovered: boolean): void {
    const { controls, options } = this.services;
    const moment = isCovered ? 1 : between;
    if (this.backdrop) this.backdrop.draw(between);
    else if (this.transition) this.transition.draw(moment);
    else this.view.draw(this.director.shot(moment), moment);
    this.showcase.draw(moment, isCovered || this.world.scene !== null);
    this.closeUp?.draw(isCovered);
    this.hud.draw(this.world, isCovered, controls.device, options.now.input.struggle);
  }

  dispose(): void {
    for (const part of [this.hud, this.closeUp, this.showcase, this.view, this.transition, this.backdrop])
      part?.dispose();
  }

  private showDoor(transit: Transit): void {
    if (this.transition) return;
    this.transition = new DoorTransition(this.services, this.world, transit);
    this.view.hide();
  }
}
