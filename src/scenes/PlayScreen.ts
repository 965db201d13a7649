import { messageOf } from '../formats/InputError';
import type { Control } from '../input/bindings';
import { TRANSIT_TICKS } from '../systems/DoorSystem';
import { element } from '../ui/element';
import { Hud } from '../ui/Hud';
import { openInventory } from '../ui/inventoryMenu';
import type { Choice } from '../ui/OldMenus';
import { TEXT } from '../ui/oldText';
import { Director } from '../view/cameras/Director';
import { DoorView } from '../view/DoorView';
import { LevelView, loadScenery } from '../view/LevelView';
import { modelOf } from '../view/ObjectsView';
import type { Scenery } from '../view/Scenery';
import type { Command } from '../world/Command';
import type { LoadedLevel } from '../world/GameFolder';
import { commandsOf, Playthrough } from '../world/Playthrough';
import { hashWorld, report, type State } from '../world/report';
import type { Replay, Start } from '../world/schema/replay';
import { ticksIn } from '../world/time';
import type { Transit, World } from '../world/World';
import { openPauseMenu } from './pauseMenu';
import type { Screen, Services } from './Screen';

const DYING_TICKS = ticksIn(2);

/** How a game begins: where, and with whose commands. */
export interface Opening {
  start: Start;
  /** In place of the start's level, for a dropped mesh. */
  level?: () => Promise<LoadedLevel>;
  replay?: Replay;
}

interface Arrival {
  level: LoadedLevel;
  scenery: Scenery;
}

/** The game itself: feeds commands to the world, and shows what comes of them. */
export class PlayScreen implements Screen {
  loading: Promise<void> | undefined;
  level: LoadedLevel;
  view: LevelView;
  readonly director = new Director();
  private readonly hud: Hud;
  private readonly recorded: Iterator<Command, void> | undefined;
  private door: { view: DoorView; next: Promise<Arrival> } | undefined;
  private order: Partial<Command> = {};
  private deadTicks = 0;
  private isGone = false;

  private constructor(
    private readonly services: Services,
    private readonly opening: Opening,
    private readonly playthrough: Playthrough,
    { level, scenery }: Arrival,
  ) {
    this.level = level;
    this.view = new LevelView(services.stage, services.models, this.world, scenery, false);
    this.hud = new Hud(services.page, services.keyboard);
    this.recorded = opening.replay && commandsOf(opening.replay);
    this.director.cut(this.world);
  }

  static async load(services: Services, opening: Opening): Promise<PlayScreen> {
    const { stage, models, folder } = services;
    const level = await (opening.level?.() ?? folder.level(opening.start.level));
    const playthrough = new Playthrough(folder.game, level, opening.start);
    const scenery = await loadScenery(stage, models, playthrough.world, level);
    return new PlayScreen(services, opening, playthrough, { level, scenery });
  }

  get world(): World {
    return this.playthrough.world;
  }

  enter(): void {
    this.services.oldMenus.close();
  }

  tick(): void {
    if (this.services.oldMenus.isOpen || this.services.menus.isOpen || this.playthrough.awaitedLevel !== undefined)
      return;
    const command = this.nextCommand();
    if (!command) return;
    const { world } = this;
    this.playthrough.tick(command);
    this.hud.tick(world);
    if (world.transit) return this.passThrough(world.transit);
    this.view.tick();
    this.director.tick(world);
    if (world.player.state === 'dead' && !this.recorded && ++this.deadTicks === DYING_TICKS) this.offerRetry();
  }

  draw(between: number): void {
    const { world, door } = this;
    const isMenuOpen = this.services.oldMenus.isOpen;
    const moment = isMenuOpen ? 1 : between;
    if (door && world.transit) door.view.draw(Math.min(1, 1 - (world.transit.ticksLeft - moment) / TRANSIT_TICKS));
    else this.view.draw(this.director.shot(moment), moment);
    this.hud.draw(world, isMenuOpen || door !== undefined);
  }

  press(control: Control): boolean {
    const { services, world, director } = this;
    if (control === 'pause') openPauseMenu(services, this.playthrough);
    else if (control === 'camera') {
      director.nextMode(world);
      this.hud.say(TEXT.cameras[director.mode]);
    } else if (control === 'inventory' && !world.transit && !this.recorded && world.player.state !== 'dead') {
      openInventory(services.oldMenus, world, (order) => (this.order = order));
    } else return false;
    return true;
  }

  state(): State {
    return report(this.world);
  }

  dispose(): void {
    this.isGone = true;
    this.hud.dispose();
    this.view.dispose();
    this.door?.view.dispose();
    this.door?.next.then(({ scenery }) => scenery.dispose()).catch(ignore);
  }

  private nextCommand(): Command | undefined {
    const typed = { ...this.services.keyboard.takeCommand(), ...this.order };
    this.order = {};
    if (!this.recorded) return typed;
    const next = this.recorded.next();
    if (!next.done) return next.value;
    const expected = this.opening.replay?.hash;
    this.hud.say(expected === undefined || expected === hashWorld(this.world) ? TEXT.replayEnded : TEXT.replayDiffers);
    return undefined;
  }

  /** The next level loads while the door opens. If it is slower than the door, the world waits for it. */
  private passThrough(transit: Transit): void {
    const { stage, models, folder } = this.services;
    if (!this.door) {
      const teleporter = this.world.here.objects.find(({ id }) => id === transit.through);
      const view = new DoorView(stage, models, teleporter && modelOf(teleporter, folder.game));
      this.door = { view, next: this.fetchLevel(transit.level) };
      this.view.hide();
    }
    if (transit.ticksLeft === 0) this.loading = this.arrive(this.door, transit);
  }

  private fetchLevel(id: string): Promise<Arrival> {
    const { stage, models, folder } = this.services;
    const next = folder
      .level(id)
      .then(async (level) => ({ level, scenery: await loadScenery(stage, models, this.world, level) }));
    // A failure is reported when the door has opened, by whoever awaits it then.
    next.catch(ignore);
    return next;
  }

  private async arrive(door: NonNullable<PlayScreen['door']>, transit: Transit): Promise<void> {
    const { stage, models, oldMenus: menus } = this.services;
    try {
      const { level, scenery } = await door.next;
      if (this.isGone) return;
      this.playthrough.enter(level);
      this.view.dispose();
      door.view.dispose();
      this.door = undefined;
      this.level = level;
      this.view = new LevelView(stage, models, this.world, scenery, true);
      this.director.cut(this.world);
    } catch (error) {
      if (this.isGone) return;
      const retry = (): void => {
        menus.close();
        door.next.then(({ scenery }) => scenery.dispose()).catch(ignore);
        door.next = this.fetchLevel(transit.level);
        this.loading = this.arrive(door, transit);
      };
      menus.open({
        kind: 'failure',
        heading: TEXT.failed,
        lead: element('p', '', messageOf(error)),
        choices: this.retryOrQuit(retry),
      });
    } finally {
      this.loading = undefined;
    }
  }

  private offerRetry(): void {
    const { services, opening } = this;
    const retry = (): void => void services.open(() => PlayScreen.load(services, opening));
    services.oldMenus.open({ kind: 'death', heading: TEXT.died, choices: this.retryOrQuit(retry) });
  }

  private retryOrQuit(retry: () => void): Choice[] {
    return [
      { label: TEXT.tryAgain, choose: retry },
      { label: TEXT.quit, choose: () => this.services.showTitle() },
    ];
  }
}

const ignore = (): undefined => undefined;
