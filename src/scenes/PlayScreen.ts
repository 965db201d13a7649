import { IDLE, type Command } from '../actors/Command';
import type { WorldEvent } from '../actors/events';
import type { World } from '../actors/World';
import { messageOf } from '../formats/InputError';
import type { Control } from '../input/bindings';
import { ticksIn } from '../math/time';
import { filesAhead, pageFiles } from '../platform/pageHost';
import { askToPersist } from '../platform/storage/browserStorage';
import type { RunSaver } from '../platform/storage/RunSaver';
import type { Loss } from '../project/carryOver';
import type { GameFolder, LoadedLevel } from '../project/GameFolder';
import { RULES_VERSION, type Replay, type Start } from '../schema/replay';
import { t } from '../text';
import { codeLockView, documentView, inventoryView, mapView, trunkView } from '../ui/carrying';
import type { Carrying } from '../ui/carrying/Carrying';
import { loadScenery } from '../view/LevelView';
import { hashWorld } from '../world/packedState';
import { commandsOf, Playthrough } from '../world/Playthrough';
import { report, type State } from '../world/report';
import { retryOf } from '../world/save';
import { Autosaver } from './play/Autosaver';
import { loadCloseUps } from './play/closeUps';
import type { Arrival, DoorTransition } from './play/DoorTransition';
import { fetchNeighbours } from './play/fetchNeighbours';
import { newSaves } from './play/newSaves';
import { openEnding, openFailure, openGameOver, openLosses, openPause, openSaving, type Run } from './play/playMenus';
import { Presenter } from './play/Presenter';
import type { Screen, Services } from './Screen';

const DYING_TICKS = ticksIn(2);

/** How a game begins: where, and with whose commands. */
export interface Opening {
  start: Start;
  /** With none, nothing is saved. */
  saver?: RunSaver;
  /** What the start's save could not carry over, to be shown before play begins. */
  losses?: Loss[];
  replay?: Replay;
  /** In place of the start's level, and of the page's game. */
  level?: () => Promise<LoadedLevel>;
  folder?: GameFolder;
  /** Called in place of quitting to the title. */
  onLeave?: () => void;
}

/** The game itself: feeds commands to the world, and answers it with menus. */
export class PlayScreen implements Screen {
  loading: Promise<void> | undefined;
  readonly presenter: Presenter;
  private readonly run: Run;
  private readonly carrying: Carrying;
  private readonly recorded: Iterator<Command, void> | undefined;
  private deadTicks = 0;
  private hasLookedAhead = false;
  private isOver = false;
  private isGone = false;

  private constructor(
    private readonly services: Services,
    readonly opening: Opening,
    private readonly playthrough: Playthrough,
    arrival: Arrival,
  ) {
    const { saver, replay, onLeave } = opening;
    this.presenter = new Presenter(services, this.world, arrival);
    this.recorded = replay && commandsOf(replay);
    const autosaver = saver && new Autosaver(saver, this.world, services.notice);
    this.run = {
      services,
      playthrough,
      autosaver,
      exit: { leave: onLeave ?? services.showTitle, isToTitle: !onLeave },
    };
    this.carrying = { services, world: this.world, choose: (choice) => this.choose(choice) };
  }

  /** `loaded` is the start's level, if the caller has it already. */
  static async load(shared: Services, opening: Opening, loaded?: LoadedLevel): Promise<PlayScreen> {
    const services = { ...shared, folder: opening.folder ?? shared.folder };
    const { stage, models, folder } = services;
    const level = loaded ?? (await (opening.level?.() ?? folder.level(opening.start.level)));
    const playthrough = new Playthrough(folder.game, level, opening.start);
    await loadCloseUps(level.plan);
    const scenery = await loadScenery(stage, models, playthrough.world, level);
    return new PlayScreen(services, opening, playthrough, { level, scenery });
  }

  get world(): World {
    return this.playthrough.world;
  }

  enter(): void {
    this.services.menus.close();
    this.presenter.enter();
    const rules = this.opening.replay?.rules;
    if (rules !== undefined && rules !== RULES_VERSION) this.services.notice.add(t('hud.replayOfOtherRules'));
    if (this.run.autosaver) askToPersist();
    this.run.autosaver?.begin();
    this.awaitLevel();
    if (this.opening.losses?.length) openLosses(this.run, this.opening.losses);
  }

  tick(): void {
    const isWaiting = this.services.menus.isOpen && !this.isOver;
    if (this.world.ending !== null && !isWaiting) return this.tickEnding(this.world.ending);
    if (this.services.menus.isOpen || this.playthrough.awaitedLevel !== undefined) return;
    const command = this.nextCommand();
    if (!command) return;
    this.advance({ ...command, ...newSaves(this.world, this.opening.saver?.count) });
    if (this.recorded) return;
    for (const event of this.world.events) this.answer(event);
    if (this.world.player.state !== 'dead') return this.run.autosaver?.afterTick();
    if (++this.deadTicks === 1) this.persist();
    if (this.deadTicks === DYING_TICKS) this.offerRetry();
  }

  draw(between: number): void {
    const { menus, controls, sound } = this.services;
    this.presenter.draw(between, menus.isOpen);
    controls.showTouch(!menus.isOpen && !this.presenter.closeUp);
    sound.setPaused(menus.isOpen && !this.isOver);
  }

  press(control: Control): boolean {
    const { director, hud } = this.presenter;
    const { menus } = this.services;
    if (!this.recorded && hud.topics.press(control)) return true;
    if (!this.recorded && this.presenter.closeUp?.press(control)) return true;
    if (control === 'pause') this.pause();
    else if (control === 'camera') {
      director.nextMode(this.world);
      hud.captions.tell(t(`hud.${director.mode}`));
    } else if (control === 'inventory' && this.isInControl) menus.open(inventoryView(this.carrying));
    else if (control === 'map' && this.isInControl) menus.open(mapView(this.carrying));
    else return false;
    return true;
  }

  pause(): void {
    this.persist();
    if (!this.services.menus.isOpen)
      openPause(this.run, this.isInControl ? (choice) => this.choose(choice) : undefined);
  }

  persist(): void {
    this.run.autosaver?.keepMoment();
  }

  state(): State {
    const { director, level } = this.presenter;
    const shot = {
      camera: director.camera?.id,
      isCutscene: this.world.scene !== null,
      isBuilt: level.built === 'current',
    };
    return { ...report(this.world), shot };
  }

  dispose(): void {
    this.persist();
    this.isGone = true;
    filesAhead.forget();
    this.presenter.dispose();
    this.services.controls.showTouch(false);
    this.services.sound.setPaused(false);
  }

  /** Whether the player can open the inventory or the map. */
  private get isInControl(): boolean {
    const { transit, scene, player } = this.world;
    return !this.recorded && !transit && !scene && player.state !== 'dead' && player.state !== 'grabbed';
  }

  private nextCommand(): Command | undefined {
    const { situation, hud } = this.presenter;
    const typed = { ...this.services.controls.takeCommand(situation), ...hud.topics.takeCommand() };
    if (!this.recorded) Object.assign(typed, this.presenter.closeUp?.handling.take());
    if (!this.recorded) return typed.action && hud.offersSkip ? { ...IDLE, skip: true } : typed;
    const next = this.recorded.next();
    if (!next.done) return next.value;
    const expected = this.opening.replay?.hash;
    const differs = expected !== undefined && expected !== hashWorld(this.world);
    hud.captions.tell(t(differs ? 'hud.replayDiffers' : 'hud.replayEnded'));
    return undefined;
  }

  /** A choice in a menu takes a tick of its own. */
  private choose(choice: Partial<Command>): void {
    this.advance({ ...IDLE, ...choice });
    this.persist();
  }

  private advance(command: Command): void {
    const { playthrough, presenter, world } = this;
    playthrough.tick(command);
    presenter.tick();
    // Nothing more is downloaded until the player can first move.
    if (!this.hasLookedAhead && !world.scene) this.lookAhead();
    if (world.ending !== null) this.tickEnding(world.ending);
    else this.awaitLevel();
  }

  private awaitLevel(): void {
    const { transition } = this.presenter;
    if (this.playthrough.awaitedLevel !== undefined && transition) this.loading = this.arrive(transition);
  }

  private answer(event: WorldEvent): void {
    const { carrying, run, world } = this;
    const { menus } = this.services;
    const note = (text: string): void => this.presenter.hud.captions.note(text);
    if (world.ending !== null) return;
    if (event.type === 'trunkOpened') menus.open(trunkView(carrying));
    if (event.type === 'itemAsked') menus.open(inventoryView(carrying));
    if (event.type === 'codeAsked') menus.open(codeLockView(carrying, event.digits));
    if (event.type === 'itemTaken' && world.game.items[event.item].kind === 'document')
      menus.open(documentView(carrying, world.game.items[event.item]));
    if (event.type !== 'saveAsked') return;
    if (run.autosaver) openSaving(run, run.autosaver, () => note(t('saves.written')));
    else note(t('saves.trial'));
  }

  /** If the next level is slower to load than the door to open, the world waits for it. */
  private async arrive(transition: DoorTransition): Promise<void> {
    try {
      const arrival = await transition.takeArrival();
      if (this.isGone) return arrival.scenery.dispose();
      this.playthrough.enter(arrival.level);
      this.presenter.arrive(arrival);
      this.keepCheckpoint();
      this.lookAhead();
    } catch (error) {
      const retry = (): void => {
        this.services.menus.close();
        this.loading = this.arrive(transition);
      };
      if (!this.isGone) openFailure(this.run, messageOf(error), retry);
    } finally {
      this.loading = undefined;
    }
  }

  private lookAhead(): void {
    const { world, services } = this;
    const { place } = world;
    this.hasLookedAhead = true;
    // A trial in the editor has files of its own.
    if (services.folder.host.read !== pageFiles.read) return;
    void fetchNeighbours(world, services.models, () => !this.isGone && !world.transit && world.place === place);
  }

  private keepCheckpoint(): void {
    const { autosaver } = this.run;
    autosaver?.keepCheckpoint();
    if (autosaver && !autosaver.isFailing && this.world.player.state !== 'dead') this.presenter.hud.markAutosave();
  }

  private offerRetry(): void {
    const { services, opening } = this;
    const checkpoint = opening.saver?.checkpoint;
    const again = { ...opening, losses: [], start: checkpoint ? retryOf(checkpoint) : opening.start };
    this.isOver = true;
    openGameOver(this.run, () => void services.open(() => PlayScreen.load(services, again)));
  }

  private tickEnding(ending: string): void {
    if (!this.isOver) {
      this.persist();
      openEnding(this.run, ending);
    }
    this.isOver = true;
    this.presenter.tickEnding(ending);
  }
}
