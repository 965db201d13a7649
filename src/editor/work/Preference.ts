import { tracked } from '../tracked';

/** Something that the editor remembers between visits, if the browser lets it. */
export class Preference {
  private readonly key: string;
  /** As it was last set in this visit. */
  @tracked private accessor latest: string | undefined;

  constructor(name: string) {
    this.key = `lowwater editor ${name}`;
  }

  get value(): string | undefined {
    try {
      return this.latest ?? localStorage.getItem(this.key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  set value(value: string) {
    this.latest = value;
    try {
      localStorage.setItem(this.key, value);
    } catch {
      // It then lasts for this visit alone.
    }
  }
}
