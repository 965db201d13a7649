import type { World } from '../actors/World';
import type { GameFolder } from '../project/GameFolder';
import { STANDARD_SOUNDS } from '../schema/soundNames';
import { endingBackdropOf, endingMusicOf, titleBackdropOf } from '../schema/stockChoices';
import type { Cue, Listener, Loop, MenuSound, Placed, ScreenName, Volumes } from './cues';
import { Captioner, type ShowCaption } from './hearing/Captioner';
import { acousticOf } from './hearing/guesses';
import { speechAhead } from './hearing/LineSounds';
import { placingOf, UNPLACED } from './hearing/placing';
import { SoundDirector } from './hearing/SoundDirector';
import { soundsNeeded } from './hearing/soundsNeeded';
import { SoundPlayer } from './playback/SoundPlayer';

/** Loops glide between places, so they need placing only this often. */
const TICKS_BETWEEN_PLACINGS = 4;
const TICKS_BETWEEN_LOOKS_AHEAD = 20;
/** What is left of the effects and the music behind a menu. */
const PAUSED = { effects: 0.2, music: 0.6 };
const SCREEN_FADE_SECONDS = 2;

const behindScreen = (name: string, bus: Loop['bus']): Placed<Loop> => ({
  ...UNPLACED,
  name,
  bus,
  fade: SCREEN_FADE_SECONDS,
});

/** Joins what is heard to what plays it. Until it is connected, there are only captions. */
export class Engine {
  private readonly captioner: Captioner;
  private soundDirector = new SoundDirector();
  private soundPlayer?: SoundPlayer;
  private volumes: Volumes = { master: 1, effects: 1, music: 1 };
  private loops: Placed<Loop>[] = [];
  private world?: World;
  private listener?: Listener;
  private isPaused = false;

  constructor(
    private folder: GameFolder,
    private readonly reports: { caption: ShowCaption; fault(message: string): void },
  ) {
    this.captioner = new Captioner(reports.caption);
  }

  connect(context: BaseAudioContext): void {
    this.soundPlayer = new SoundPlayer(context, this.folder, this.volumes, this.reports.fault);
    this.soundPlayer.prepare(STANDARD_SOUNDS.menus);
    this.holdLoops();
    if (this.world) this.prepareFor(this.world);
  }

  useFolder(folder: GameFolder): void {
    if (folder !== this.folder) this.soundPlayer?.useFolder(folder);
    this.folder = folder;
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.soundPlayer?.setVolumes(volumes);
  }

  setPaused(isPaused: boolean): void {
    if (isPaused === this.isPaused) return;
    this.isPaused = isPaused;
    this.holdLoops();
    this.holdLines();
  }

  tick(world: World, listener: Listener): void {
    const placed = <Sound extends Cue>(sounds: Sound[]): Placed<Sound>[] =>
      sounds.map((sound) => ({ ...sound, ...placingOf(world, listener, sound) })).filter(({ gain }) => gain > 0);
    const isNew = this.soundDirector.isNew(world);
    const cues = placed(this.soundDirector.cues(world));
    this.world = world;
    this.listener = listener;
    this.captioner.cues(world.tick, cues);
    for (const cue of cues) this.soundPlayer?.play(cue);
    if (isNew || world.events.length > 0 || world.tick % TICKS_BETWEEN_PLACINGS === 0) {
      this.loops = placed(this.soundDirector.loops(world, listener));
      this.captioner.loops(world.tick, this.loops);
      this.holdLoops();
      this.holdLines();
    }
    if (world.tick % TICKS_BETWEEN_LOOKS_AHEAD === 0) this.soundPlayer?.linePlayer.prepare(speechAhead(world));
    if (isNew) this.prepareFor(world);
  }

  showScreen(screen: ScreenName): void {
    this.world = undefined;
    this.soundDirector = new SoundDirector();
    if (screen === 'death') this.soundPlayer?.play({ ...UNPLACED, name: 'toll', bus: 'music' });
    this.loops = this.loopsBehind(screen);
    this.holdLoops();
    this.holdLines();
  }

  ui(name: MenuSound): void {
    this.soundPlayer?.play({ ...UNPLACED, name: `menu-${name}`, bus: 'near' });
  }

  dispose(): void {
    this.soundPlayer?.close();
  }

  private loopsBehind(screen: ScreenName): Placed<Loop>[] {
    if (screen === 'quiet') return [];
    if (screen === 'death') return [behindScreen('depths', 'near')];
    const { game } = this.folder;
    const music = screen === 'title' ? 'title' : endingMusicOf(game, screen.ending);
    const { ambience } = screen === 'title' ? titleBackdropOf(game) : endingBackdropOf(game, screen.ending);
    return [behindScreen(ambience, 'near'), behindScreen(music, 'music')];
  }

  private prepareFor(world: World): void {
    this.soundPlayer?.setAcoustic(acousticOf(world.place.plan));
    this.soundPlayer?.prepare(soundsNeeded(world));
  }

  private holdLines(): void {
    const { world, listener } = this;
    const isHeard = world && listener && !this.isPaused;
    this.soundPlayer?.linePlayer.hold(
      isHeard ? this.soundDirector.lines(world).map((line) => ({ ...line, ...placingOf(world, listener, line) })) : [],
    );
  }

  private holdLoops(): void {
    const quietened = (loop: Placed<Loop>): Placed<Loop> => ({
      ...loop,
      gain: loop.gain * PAUSED[loop.bus === 'music' ? 'music' : 'effects'],
    });
    this.soundPlayer?.hold(this.isPaused && this.world ? this.loops.map(quietened) : this.loops);
  }
}
