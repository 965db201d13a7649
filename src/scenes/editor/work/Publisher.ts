import { zipSync, type Zippable } from 'fflate';
import { DRAFT, FINAL, type Grade } from '../../../light/levels/model';
import { download } from '../../../ui/localFiles';
import { say } from '../../../ui/text';
import { MODEL_RULES } from '../../../view/modelRules';
import { GameFolder } from '../../../world/GameFolder';
import { siteOf } from '../../../world/site';
import { fileNameFor } from '../model/fileNames';
import type { Session } from '../Session';
import { phrase } from '../text';
import { gradeOf, type Lighter } from './Lighter';
import type { PageDisk } from './PageDisk';

const ALREADY_PACKED = /\.(png|jpe?g|webp|woff2|ogg|mp3)$/i;

function zipOf(files: Iterable<[string, Uint8Array]>): Uint8Array {
  const entries = [...files].map(([path, bytes]) => [path, [bytes, { level: ALREADY_PACKED.test(path) ? 0 : 4 }]]);
  return zipSync(Object.fromEntries(entries) as Zippable);
}

/** Takes work out of the editor: into the game's folder, or as a download, or as a whole site. */
export class Publisher {
  hasWritten = false;
  private exporting: AbortController | undefined;
  /** On a static host nothing is ever saved in place, so this is the workspace's version when it was last downloaded. */
  private downloaded: number | undefined;

  constructor(
    private readonly session: Session,
    private readonly disk: PageDisk,
    private readonly lighter: Lighter,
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
      session.complain(error);
    }
  }

  /** Lights every level that is not lit at least so well, and then downloads the site. */
  async export(least: Grade['name']): Promise<void> {
    const { session } = this;
    const { signal } = (this.exporting = new AbortController());
    session.changed();
    try {
      const folder = await GameFolder.open(session.project.host);
      for (const id of session.project.levelIds) {
        const { built, glb } = await folder.level(id);
        const isLit = built === 'current' && glb && (least === 'draft' || gradeOf(glb) === FINAL);
        const isOwnMesh = session.project.level(id).plan?.mesh === `${id}.glb`;
        if (signal.aborted) return;
        if (!isLit && !isOwnMesh && !(await this.lighter.light(id, least === 'draft' ? DRAFT : FINAL))) return;
      }
      const { host, workspace } = session.project;
      const readPage = (path: string): Promise<Uint8Array> => this.disk.readPage(path);
      const site = await siteOf({ host, files: workspace.paths, page: this.disk.page, readPage, models: MODEL_RULES });
      const zip = zipOf(site.files);
      if (signal.aborted) return;
      const name = `${fileNameFor(say(folder.game.title))}.zip`;
      download(name, zip);
      session.say(phrase('export.done', { name, megabytes: (zip.length / 1e6).toFixed(1) }));
    } catch (error) {
      session.complain(error);
    } finally {
      if (this.exporting?.signal === signal) this.exporting = undefined;
      session.changed();
    }
  }

  cancel(): void {
    if (this.exporting) this.lighter.cancel();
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
