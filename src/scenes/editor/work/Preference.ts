/** Something that the editor remembers between visits, if the browser lets it. */
export class Preference {
  private readonly key: string;
  private unstored: string | undefined;

  constructor(name: string) {
    this.key = `lowwater editor ${name}`;
  }

  get value(): string | undefined {
    try {
      return this.unstored ?? localStorage.getItem(this.key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  set value(value: string) {
    try {
      localStorage.setItem(this.key, value);
    } catch {
      this.unstored = value;
    }
  }
}
