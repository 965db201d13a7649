import { refuseAt } from './faults';
import { Budget, checkFileSize } from './limits';
import { baseOf, folderOf, isAbsolute, joinPath } from './paths';

export interface SourceFile {
  name: string;
  bytes: Uint8Array;
}

/** Fetches a file that the model names but was not given. It should ignore case if it can. */
export type FindFile = (path: string) => Promise<SourceFile | undefined>;

/** What the readers of one model share: its files, its limits and its warnings. */
export class ImportJob {
  readonly budget = new Budget();
  readonly warnings = new Set<string>();
  private readonly opened = new Set<SourceFile>();
  private readonly fetched = new Map<string, SourceFile | undefined>();

  constructor(
    private readonly given: SourceFile[],
    private readonly fetchFile?: FindFile,
  ) {}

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

  unopened(): SourceFile[] {
    return this.given.filter((file) => !this.opened.has(file));
  }

  /** The first of some names that is among the given files, or else in one of `folders`, or beside a given file. */
  async find(names: string[], folders: string[]): Promise<SourceFile | undefined> {
    const places = new Set([...folders, ...this.given.map(({ name }) => folderOf(name))]);
    const paths = names.flatMap((name) => {
      const spellings = (isAbsolute(name) ? [baseOf(name)] : [name, baseOf(name)]).flatMap((path) => [
        path,
        path.toLowerCase(),
      ]);
      return [...places].flatMap((folder) => spellings.map((path) => joinPath(folder, path)));
    });
    let file =
      this.firstGiven(paths, (path) => joinPath(folderOf(path), baseOf(path))) ?? this.firstGiven(names, baseOf);
    for (const path of paths) file ??= await this.fetch(path);
    return file && this.open(file);
  }

  private firstGiven(paths: string[], keyOf: (path: string) => string): SourceFile | undefined {
    const byKey = new Map(this.given.toReversed().map((file) => [keyOf(file.name).toLowerCase(), file]));
    return paths.map((path) => byKey.get(keyOf(path).toLowerCase())).find((file) => file);
  }

  private async fetch(path: string): Promise<SourceFile | undefined> {
    if (!this.fetched.has(path)) this.fetched.set(path, await this.fetchFile?.(path));
    return this.fetched.get(path);
  }
}
