import { sceneExtrasOf } from '../../formats/gltf/container';
import { DRAFT, FINAL, type Grade } from '../../light/levels/model';
import { appearanceText } from '../../project/levels/appearance';
import { builtFileOf } from '../../project/levels/paths';
import type { Session } from '../Session';
import { phrase } from '../text';
import { tracked, whenChanged } from '../tracked';
import { lightInWorker } from './jobs';
import { Preference } from './Preference';

/** A pause this long is taken for the end of a run of edits. */
const QUIET_MILLISECONDS = 900;

export interface LightingRun {
  id: string;
  grade: Grade;
  /** Of the scenery that is being lit. */
  appearance: string;
  /** By the maker, and not by a pause. */
  isAsked: boolean;
  stop: AbortController;
}

/** How a built file was lit. One that does not say came from a full build. */
export const gradeOf = (glb: Uint8Array): Grade => (sceneExtrasOf(glb).grade === DRAFT.name ? DRAFT : FINAL);

/** Lights one level at a time: when asked, and in draft whenever the maker pauses. */
export class LightBaker {
  @tracked accessor now: LightingRun | undefined;
  /** Of the lighting that is under way, from 0 to 1. */
  @tracked accessor share = 0;
  private readonly byItself = new Preference('relight');
  private readonly stopFollowing: () => void;
  /** Scenery whose lighting has been begun, so that what fails or is cancelled is not begun again unasked. */
  private tried = '';
  private timer: number | undefined;

  constructor(private readonly session: Session) {
    this.stopFollowing = whenChanged(
      // The maker has not paused while the cursor or the selection moves.
      () => [
        session.level,
        session.loaded,
        session.viewFault,
        session.cursor,
        session.selection,
        this.now,
        this.isAutomatic,
      ],
      () => this.follow(),
    );
  }

  get isAutomatic(): boolean {
    return this.byItself.value !== 'off';
  }

  set isAutomatic(isOn: boolean) {
    this.byItself.value = isOn ? 'on' : 'off';
    this.tried = '';
  }

  /** Says whether the level is now lit. Whatever was being lit is cancelled. */
  async light(id: string, grade: Grade, { isAsked = true } = {}): Promise<boolean> {
    const { session } = this;
    const { host, workspace } = session.project;
    this.cancel();
    const run: LightingRun = (this.now = {
      id,
      grade,
      appearance: this.appearanceOf(id),
      isAsked,
      stop: new AbortController(),
    });
    this.tried = run.appearance;
    this.share = 0;
    const onProgress = (share: number): void => {
      // Whole percents, since each change redraws the page.
      if (this.now === run) this.share = Math.floor(share * 100) / 100;
    };
    try {
      const glb = await lightInWorker({ id, grade }, { host, signal: run.stop.signal, onProgress });
      if (glb) workspace.putDerived(builtFileOf(id), glb);
      else session.say(phrase('light.needless'));
      return true;
    } catch (error) {
      if (!run.stop.signal.aborted) session.showError(error);
      return false;
    } finally {
      if (this.now === run) this.now = undefined;
    }
  }

  cancel(): void {
    this.now?.stop.abort();
    this.now = undefined;
  }

  dispose(): void {
    this.stopFollowing();
    clearTimeout(this.timer);
    this.cancel();
  }

  private appearanceOf(id: string): string {
    return `${id} ${appearanceText(this.session.project.level(id).written)}`;
  }

  private follow(): void {
    const { session, now } = this;
    const isLeft = now && !now.isAsked && now.id !== session.levelId;
    if (now && (isLeft || now.appearance !== this.appearanceOf(now.id))) {
      this.cancel();
      this.tried = '';
    }
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      const { loaded, levelId, level, viewFault } = session;
      const isUnlit = loaded && !viewFault && loaded.built !== 'current' && level.plan?.mesh === undefined;
      if (!isUnlit) this.tried = '';
      else if (this.isAutomatic && !this.now && this.tried !== this.appearanceOf(levelId))
        void this.light(levelId, DRAFT, { isAsked: false });
    }, QUIET_MILLISECONDS);
  }
}
