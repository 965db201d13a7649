import { refuseAt } from './faults';
import { ImportBudget, checkFileSize } from './limits';
import { baseOf, folded, folderOf, isAbsolute, joinPath } from './paths';

export interface SourceFile {
  name: string;
  bytes: Uint8Array;
}

/** Fetches a file that the model names but was not given. It should ignore case if it can. */
export type FindFile = (path: string) => Promise<SourceFile | undefined>;

/** Windows's own limit. */
const LONGEST_PATH = 260;

/** What the readers of one model share: its files, its limits and its warnings. */
export class ImportJob {
  readonly budget = new ImportBudget();
  readonly warnings = new Set<string>();
  private readonly opened = new Set<SourceFile>();
  private readonly fetched = new Map<string, SourceFile | undefined>();
  private readonly givenByPath: Map<string, SourceFile>;
  private readonly givenByName: Map<string, SourceFile>;
  private readonly givenFolders: Set<string>;

  constructor(
    private readonly given: SourceFile[],
    private readonly fetchFile?: FindFile,
  ) {
    const byKey = (keyOf: (name: string) => string): Map<string, SourceFile> =>
      new Map(given.toReversed().map((file) => [folded(keyOf(file.name)), file]));
    this.givenByPath = byKey((name) => joinPath(folderOf(name), baseOf(name)));
    this.givenByName = byKey(baseOf);
    this.givenFolders = new Set(given.map(({ name }) => folderOf(name)));
  }

  warn(file: string, text: string): void {
    this.warnings.add(`${file}: ${text}`);
  }

  open(file: SourceFile): SourceFile {
    if (this.opened.has(file)) return file;
    checkFileSize(file.bytes.length, refuseAt(file.name));
    this.budget.spend('bytes', file.bytes.length, refuseAt(file.name));
    this.opened.add(file);
    return file;
  }

  openedFiles(): SourceFile[] {
    return [...this.opened];
  }

  unopened(): SourceFile[] {
    return this.given.filter((file) => !this.opened.has(file));
  }

  /** The first of some names that is among the given files, or else in one of `folders`, or beside a given file. */
  async find(wanted: string[], folders: string[]): Promise<SourceFile | undefined> {
    const names = wanted
      .map((name) => (isAbsolute(name) ? baseOf(name) : name))
      .filter(({ length }) => length <= LONGEST_PATH);
    const places = [...new Set([...folders, ...this.givenFolders])];
    const paths = names.flatMap((name) => {
      const spellings = [...new Set([name, baseOf(name)].flatMap((path) => [path, path.toLowerCase()]))];
      return places.flatMap((folder) => spellings.map((path) => joinPath(folder, path)));
    });
    let file: SourceFile | undefined;
    for (const path of paths) file ??= this.givenByPath.get(folded(path));
    for (const name of names) file ??= this.givenByName.get(folded(baseOf(name)));
    for (const path of paths) file ??= await this.fetch(path);
    return file && this.open(file);
  }

  private async fetch(path: string): Promise<SourceFile | undefined> {
    if (!this.fetched.has(path)) this.fetched.set(path, await this.fetchFile?.(path));
    return this.fetched.get(path);
  }
}
