import { DRAFT, FINAL, type Grade } from '../../light/levels/model';
import { download } from '../../platform/localFiles';
import { GameFolder } from '../../project/GameFolder';
import { levelFileOf } from '../../project/levels/paths';
import { levelIdsIn } from '../../project/listing';
import { MODEL_RULES } from '../../project/modelRules';
import { reachedLevels } from '../../project/publishing/reachedLevels';
import { zipOf } from '../../project/publishing/zipOf';
import { siteOf } from '../../project/site';
import { say } from '../../text';
import { fileNameFor } from '../model/fileNames';
import type { Session } from '../Session';
import { phrase } from '../text';
import { tracked } from '../tracked';
import { gradeOf, type LightBaker } from './LightBaker';
import type { PageDisk } from './PageDisk';

const MOST_FILES_NAMED = 8;
/** The listing does not say which of these are the game's own, and which are lent to it. */
const MODEL = /^models\/[^/]+\.glb$/;

/** Levels come first, since one that nothing leads to is the likeliest surprise. */
function leftOutPhrase(paths: string[]): string {
  const files = [...new Set([...levelIdsIn(paths).map(levelFileOf), ...paths.filter((path) => !MODEL.test(path))])];
  if (files.length > MOST_FILES_NAMED) files.splice(MOST_FILES_NAMED, Infinity, '…');
  return files.length > 0 ? ` ${phrase('export.leftOut', { files: files.join(', ') })}` : '';
}

/** Takes work out of the editor: into the game's folder, or as a download, or as a whole site. */
export class Publisher {
  hasWritten = false;
  @tracked private accessor exporting: AbortController | undefined;
  /** On a static host nothing is ever saved in place, so this is the workspace's version when it was last downloaded. */
  @tracked private accessor downloaded: number | undefined;

  constructor(
    private readonly session: Session,
    private readonly disk: PageDisk,
    private readonly lightBaker: LightBaker,
  ) {}

  get hasUnsaved(): boolean {
    const { unsaved, workspace } = this.session.project;
    return unsaved.length > 0 && this.downloaded !== workspace.version;
  }

  get isBusy(): boolean {
    return this.exporting !== undefined;
  }

  async save(): Promise<void> {
    const { session } = this;
    const { unsaved, workspace } = session.project;
    if (!this.disk.isWritable) return this.saveAsDownload(unsaved.length > 0 ? unsaved : [session.level.file]);
    try {
      if ((await workspace.save(unsaved)) === 'conflict') return;
      this.hasWritten ||= unsaved.length > 0;
      session.say(
        unsaved.length > 0 ? phrase('file.saved', { files: unsaved.join(', ') }) : phrase('file.nothingToSave'),
      );
    } catch (error) {
      session.showError(error);
    }
  }

  /** Lights each level of the site that is not lit at least so well, and then downloads the site. */
  async export(least: Grade['name']): Promise<void> {
    const { session } = this;
    const { signal } = (this.exporting = new AbortController());
    try {
      const folder = await GameFolder.open(session.project.host);
      const unlit: string[] = [];
      for await (const { id, plan, built, glb } of reachedLevels(folder)) {
        const isLit = built === 'current' && glb && (least === 'draft' || gradeOf(glb) === FINAL);
        if (signal.aborted) return;
        if (!isLit && plan.mesh !== `${id}.glb`) unlit.push(id);
      }
      for (const id of unlit)
        if (signal.aborted || !(await this.lightBaker.light(id, least === 'draft' ? DRAFT : FINAL))) return;
      const { host, workspace } = session.project;
      const readPage = (path: string): Promise<Uint8Array> => this.disk.readPage(path);
      const site = await siteOf({ host, files: workspace.paths, page: this.disk.page, readPage, models: MODEL_RULES });
      const zip = zipOf(site.files);
      if (signal.aborted) return;
      const name = `${fileNameFor(say(folder.game.title))}.zip`;
      download(name, zip);
      session.say(
        phrase('export.done', { name, megabytes: (zip.length / 1e6).toFixed(1) }) + leftOutPhrase(site.leftOut),
      );
    } catch (error) {
      session.showError(error);
    } finally {
      if (this.exporting?.signal === signal) this.exporting = undefined;
    }
  }

  cancel(): void {
    if (this.exporting) this.lightBaker.cancel();
    this.exporting?.abort();
    this.exporting = undefined;
  }

  /** Several files go in a zip, since a download cannot say which folder it belongs in. */
  private saveAsDownload(paths: string[]): void {
    const { session } = this;
    const { workspace, game } = session.project;
    const files = paths.map((path): [string, Uint8Array] => [path, workspace.held(path) ?? new Uint8Array()]);
    const isSingle = files.length === 1;
    const name = isSingle ? paths[0].replace(/.*\//, '') : `${fileNameFor(say(game.plan?.title ?? ''))}-changes.zip`;
    download(name, isSingle ? files[0][1] : zipOf(files));
    this.downloaded = workspace.version;
    session.say(phrase('file.downloaded', { name }));
  }
}
