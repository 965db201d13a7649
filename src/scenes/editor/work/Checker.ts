import { messageOf } from '../../../formats/InputError';
import type { Session } from '../Session';
import { runErrand } from './errands';

const QUIET_MILLISECONDS = 600;

/** Keeps a session's findings up with its files. */
export class Checker {
  isBusy = false;
  private checked = '';
  private timer: number | undefined;
  private stop: AbortController | undefined;

  constructor(private readonly session: Session) {
    session.watch(() => this.follow());
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.stop?.abort();
  }

  private follow(): void {
    const { levelId, project } = this.session;
    const subject = `${levelId} ${project.workspace.version}`;
    if (subject === this.checked) return;
    this.checked = subject;
    this.isBusy = true;
    this.dispose();
    this.timer = window.setTimeout(() => void this.check(), QUIET_MILLISECONDS);
  }

  private async check(): Promise<void> {
    const { session } = this;
    const { host, levelIds } = session.project;
    const { signal } = (this.stop = new AbortController());
    const inspection = await runErrand('inspect', { id: session.levelId, levelIds }, { host, signal }).catch(
      (error: unknown) => ({ problems: [{ file: '', path: '', cause: messageOf(error) }], reached: [], unseen: [] }),
    );
    if (signal.aborted) return;
    session.inspection = inspection;
    this.isBusy = false;
    session.changed();
  }
}
