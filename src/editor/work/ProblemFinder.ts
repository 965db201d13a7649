import { effect } from '@preact/signals-core';
import { messageOf } from '../../formats/InputError';
import type { Session } from '../Session';
import { tracked } from '../tracked';
import type { Inspection } from './inspectLevel';
import { inspectInWorker } from './jobs';

const QUIET_MILLISECONDS = 600;
/** A game with more levels is checked whole only while the findings are on show. Otherwise just the open level is. */
const FEW_LEVELS = 4;

/** Keeps a session's findings up with its files. */
export class ProblemFinder {
  @tracked accessor isBusy = false;
  private isWholeGame = false;
  private checked = '';
  private timer: number | undefined;
  private stop: AbortController | undefined;
  private readonly stopFollowing: () => void;

  constructor(private readonly session: Session) {
    this.stopFollowing = effect(() => this.follow());
  }

  dispose(): void {
    this.stopFollowing();
    this.cancel();
  }

  private cancel(): void {
    clearTimeout(this.timer);
    this.stop?.abort();
  }

  private follow(): void {
    const { levelId, project, tab } = this.session;
    const subject = `${levelId} ${project.workspace.version}`;
    const wantsWholeGame = tab === 'problems' || project.levelIds.length <= FEW_LEVELS;
    if (subject === this.checked && (this.isWholeGame || !wantsWholeGame)) return;
    Object.assign(this, { checked: subject, isWholeGame: wantsWholeGame, isBusy: true });
    this.cancel();
    this.timer = window.setTimeout(() => void this.check(), QUIET_MILLISECONDS);
  }

  private async check(): Promise<void> {
    const { session, isWholeGame } = this;
    const { host, workspace } = session.project;
    const { signal } = (this.stop = new AbortController());
    const order = { id: session.levelId, files: workspace.paths, isWholeGame };
    const inspection = await inspectInWorker(order, { host, signal }).catch(failure);
    if (signal.aborted) return;
    session.inspection = inspection;
    this.isBusy = false;
  }
}

const failure = (error: unknown): Inspection => ({
  findings: [{ file: '', path: '', cause: messageOf(error) }],
  reached: [],
  unseen: [],
});
