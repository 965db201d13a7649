type Read = (path: string) => Promise<Uint8Array | undefined>;

/** Files that are fetched before they are asked for. Each is handed over once. */
export class FilesAhead {
  private readonly held = new Map<string, Promise<Uint8Array | undefined>>();

  constructor(private readonly read: Read) {}

  /** Nothing, if it could not be had: whoever really needs it will try again, and say why not. */
  fetch(path: string): Promise<Uint8Array | undefined> {
    const bytes = this.held.get(path) ?? this.read(path).catch(() => undefined);
    this.held.set(path, bytes);
    return bytes;
  }

  take(path: string): Promise<Uint8Array | undefined> | undefined {
    const bytes = this.held.get(path);
    this.held.delete(path);
    return bytes;
  }

  forget(isWanted: (path: string) => boolean = () => false): void {
    for (const path of this.held.keys()) if (!isWanted(path)) this.held.delete(path);
  }
}
