import { nearestStandingRoom } from '../depth/floors';
import { element } from '../platform/element';
import { GameFolder } from '../project/GameFolder';
import { PlayScreen, type Opening } from '../scenes/PlayScreen';
import type { Screen, Services } from '../scenes/Screen';
import type { Spawn } from '../schema/level';
import type { Editor } from './Editor';
import { freeName } from './model/freeName';
import { phrase } from './text';

/** Metres from the cursor within which the player may be stood, sideways and up or down. */
const PLACING = { radius: 1.5, rise: 1 };

interface PlaytestEvents {
  /** The game has loaded, and wants the stage. */
  begin(): void;
  end(fault?: unknown): void;
}

/** The game as it is being edited, played from the cursor. It saves nothing, and the key that began it ends it. */
export class Playtest {
  screen: Screen | undefined;
  private opening: Promise<void> | undefined;
  private readonly lifetime = new AbortController();
  private readonly badge = element('button', 'editor-return');

  constructor(
    private readonly shared: Services,
    editor: Editor,
    private readonly events: PlaytestEvents,
  ) {
    void this.open(() => this.begin(editor));
  }

  get loading(): Promise<void> | undefined {
    return this.opening ?? this.screen?.loading;
  }

  dispose(): void {
    this.lifetime.abort();
    this.screen?.dispose?.();
    this.badge.remove();
  }

  private async begin({ session, viewCamera }: Editor): Promise<Screen> {
    const folder = await GameFolder.open(session.project.host);
    const loaded = await folder.level(session.levelId);
    const { spawns } = loaded.plan;
    const { selected, isFlying } = session;
    const { flight } = viewCamera;
    const from = isFlying ? ([flight.eye[0], session.y, flight.eye[2]] as Spawn['position']) : viewCamera.feet;
    const position = nearestStandingRoom(loaded.map, from, PLACING.radius, PLACING.rise);
    const first = Object.values(spawns)[0];
    const here = position ? { position, facing: isFlying ? flight.facing : first.facing } : first;
    const spawn = freeName('cursor', Object.keys(spawns));
    const place = selected?.kind === 'spawn' && !isFlying ? spawns[selected.name] : here;
    const level = { ...loaded, warnings: [], plan: { ...loaded.plan, spawns: { ...spawns, [spawn]: place } } };
    const leave = (): void => this.events.end();
    // A game that starts again after a death needs a level that has not been played in.
    const again = async (): Promise<typeof level> => ({
      ...(await folder.level(level.id)),
      plan: level.plan,
      warnings: [],
    });
    const opening: Opening = {
      start: { level: level.id, spawn, seed: this.shared.newSeed() },
      folder,
      level: again,
      onLeave: leave,
    };
    return PlayScreen.load(
      { ...this.shared, folder, open: (load) => this.open(load), showTitle: leave },
      opening,
      level,
    );
  }

  private open(load: () => Promise<Screen>): Promise<void> {
    const show = (screen: Screen): void => {
      if (this.lifetime.signal.aborted) return screen.dispose?.();
      if (!this.screen) this.takeOver();
      this.screen?.dispose?.();
      this.screen = screen;
      this.shared.controls.releaseAll();
      screen.enter();
    };
    this.opening = load()
      .then(show)
      .catch((error: unknown) => this.events.end(error))
      .finally(() => (this.opening = undefined));
    return this.opening;
  }

  private takeOver(): void {
    const { badge, events, lifetime } = this;
    events.begin();
    badge.append(element('kbd', '', 'P'), phrase('trial.return'));
    badge.onclick = () => events.end();
    this.shared.page.append(badge);
    const press = (event: KeyboardEvent): void => {
      if (event.code !== 'KeyP' || event.repeat || event.ctrlKey || event.metaKey) return;
      // Or the workbench, which is about to listen, would hear it too.
      event.stopPropagation();
      events.end();
    };
    addEventListener('keydown', press, { signal: lifetime.signal, capture: true });
  }
}
