import { effect } from '@preact/signals-core';
import type { Control } from '../input/bindings';
import { stateOutsidePlay, type Screen, type Services } from '../scenes/Screen';
import type { State } from '../world/report';
import type { BrowserDraftStore } from './document/BrowserDraftStore';
import { Workspace } from './document/Workspace';
import { Editor } from './Editor';
import { listenForKeys } from './keys';
import { setKnownProps } from './model/pieceShapes';
import { isSource, Project } from './model/Project';
import { showWorkbench } from './panels/Workbench';
import { Playtest } from './Playtest';
import { Session } from './Session';
import { phrase } from './text';
import { lastLevelOf, openDrafts } from './work/openDrafts';
import { PageDisk } from './work/PageDisk';
import './editor.css';
import './panels/inspector.css';
import './panels/panes.css';

/** The level editor. It shows either its workbench, or a playtest of the game as it stands. */
export class EditorScreen implements Screen {
  private readonly editor: Editor;
  private readonly root = document.createElement('div');
  private readonly lifetime = new AbortController();
  /** Lasts while the workbench is on show. */
  private bench: AbortController | undefined;
  private playtest: Playtest | undefined;

  private constructor(
    private readonly services: Services,
    private readonly session: Session,
    private readonly disk: PageDisk,
    private readonly drafts: BrowserDraftStore,
  ) {
    this.editor = new Editor(services, session, disk, () => this.play());
  }

  static async open(services: Services): Promise<Screen> {
    const disk = await PageDisk.open(services.folder.host);
    const drafts = await openDrafts(disk, services.folder.game.id);
    const workspace = await Workspace.open(disk, drafts, isSource);
    setKnownProps(await services.folder.host.library.loadProps());
    return new EditorScreen(services, new Session(new Project(workspace, services.folder.host)), disk, drafts);
  }

  get loading(): Promise<void> | undefined {
    return this.playtest?.loading;
  }

  get isStill(): boolean {
    return this.bench !== undefined && this.editor.idleDetector.isStill;
  }

  enter(): void {
    const { session, disk, drafts, lifetime } = this;
    const { levelIds, workspace, game, unsaved } = session.project;
    const last = lastLevelOf(drafts.name);
    session.openLevel(
      [last.value, game.plan?.start.level].find((id) => levelIds.includes(id ?? '')) ?? levelIds.at(0) ?? '',
    );
    const stop = effect(() => void (last.value = session.levelId));
    lifetime.signal.addEventListener('abort', stop);
    if (unsaved.length > 0) session.say(phrase('file.restored'));
    const warn = (event: Event): void => void (this.editor.publisher.hasUnsaved && event.preventDefault());
    drafts.onRefusal = () => {
      session.isWorkKept = false;
      addEventListener('beforeunload', warn, { signal: lifetime.signal });
    };
    const look = (paths: string[]): void => {
      workspace.refresh(!paths.every(isSource)).catch((error: unknown) => session.showError(error));
    };
    disk.watch(look, lifetime.signal);
    this.showBench();
  }

  tick(): void {
    if (this.bench) this.editor.tick();
    else this.playtest?.screen?.tick?.();
  }

  draw(between: number): void {
    if (this.bench) this.editor.draw(between);
    else this.playtest?.screen?.draw?.(between);
  }

  press(control: Control): boolean {
    return this.playtest?.screen?.press?.(control) ?? false;
  }

  pause(): void {
    this.playtest?.screen?.pause?.();
  }

  state(): State {
    return this.playtest?.screen?.state() ?? { ...stateOutsidePlay('editor'), level: this.session.levelId };
  }

  dispose(): void {
    this.playtest?.dispose();
    this.hideBench();
    this.lifetime.abort();
    this.editor.dispose();
    this.drafts.close();
  }

  private play(): void {
    if (this.playtest) return;
    const end = (fault?: unknown): void => {
      this.playtest?.dispose();
      this.playtest = undefined;
      if (!this.bench) this.showBench();
      if (fault !== undefined) this.session.showError(fault);
    };
    this.playtest = new Playtest(this.services, this.editor, { begin: () => this.hideBench(), end });
  }

  private showBench(): void {
    const { services, editor, root } = this;
    const { page, stage, menus, controls, sound, notice } = services;
    const { signal } = (this.bench = new AbortController());
    menus.close();
    notice.clear();
    sound.showScreen('quiet');
    stage.forcedPicture = 'clean';
    signal.addEventListener('abort', controls.suspend());
    listenForKeys(editor, signal);
    page.append(root);
    showWorkbench(editor, root, signal);
    editor.preview.setHidden(false);
    editor.plan.touch();
  }

  private hideBench(): void {
    const { page, stage } = this.services;
    this.bench?.abort();
    this.bench = undefined;
    this.editor.preview.setHidden(true);
    this.root.remove();
    page.prepend(stage.canvas);
    stage.forcedPicture = undefined;
  }
}
