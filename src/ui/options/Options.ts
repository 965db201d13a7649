import * as z from 'zod/mini';
import { inputSettings } from '../../input/settings';
import { parsed } from '../../platform/storage/entries';
import { OPTIONS_NAME, type GameStorage } from '../../platform/storage/GameStorage';
import { between } from '../../schema/fields';

const OPTIONS_VERSION = 1;

const share = between(0, 1);
const FIELDS = {
  language: z.string(),
  textSize: z.enum(['small', 'normal', 'large', 'largest']),
  soundCaptions: z.boolean(),
  reducedFlashing: z.boolean(),
  reducedMotion: z.boolean(),
  picture: z.enum(['retro', 'clean']),
  brightness: share,
  fullScreen: z.boolean(),
  masterVolume: share,
  effectsVolume: share,
  musicVolume: share,
  input: inputSettings,
};

export type Chosen = { [Key in keyof typeof FIELDS]: z.output<(typeof FIELDS)[Key]> };

/** What the browser says of the player, and which languages the game has. */
export interface BrowserDefaults {
  languages: string[];
  preferredLanguages: readonly string[];
  prefersReducedMotion: boolean;
}

/** The player's options. Only what was chosen is stored, so the rest goes on following the browser. */
export class Options {
  now: Chosen;
  onChange: () => void = () => undefined;
  onFailedWrite: (error: unknown) => void = () => undefined;
  /** Choices that storage has refused. They hold until the page closes. */
  private unwritten: Partial<Chosen> = {};

  constructor(
    private readonly storage: GameStorage,
    private readonly browser: BrowserDefaults,
  ) {
    this.now = this.read();
  }

  /** Over what is stored at this moment, so that the choices of another tab, or of a newer release, are kept. */
  set(change: Partial<Chosen>): void {
    Object.assign(this.unwritten, change);
    try {
      this.storage.write(
        OPTIONS_NAME,
        JSON.stringify({ version: OPTIONS_VERSION, ...this.stored(), ...this.unwritten }),
      );
      this.unwritten = {};
    } catch (error) {
      this.onFailedWrite(error);
    }
    this.refresh();
  }

  refresh(): void {
    this.now = this.read();
    this.onChange();
  }

  private read(): Chosen {
    const given: Record<string, unknown> = { ...this.stored(), ...this.unwritten };
    const fields = { ...FIELDS, language: z.enum(this.browser.languages) };
    const sound = Object.entries(fields).flatMap(([key, schema]) => {
      const result = z.safeParse(schema, given[key]);
      return result.success ? [[key, result.data] as const] : [];
    });
    return { ...defaultsFor(this.browser), ...Object.fromEntries(sound) };
  }

  private stored(): object {
    return z.safeParse(z.looseObject({}), parsed(this.storage.read(OPTIONS_NAME))).data ?? {};
  }
}

function defaultsFor({ languages, preferredLanguages, prefersReducedMotion }: BrowserDefaults): Chosen {
  const stem = (tag: string): string => tag.split('-')[0].toLowerCase();
  const matches = preferredLanguages.flatMap((wanted) => [
    ...languages.filter((tag) => tag.toLowerCase() === wanted.toLowerCase()),
    ...languages.filter((tag) => stem(tag) === stem(wanted)),
  ]);
  return {
    language: matches.at(0) ?? languages[0],
    textSize: 'normal',
    soundCaptions: false,
    reducedFlashing: prefersReducedMotion,
    reducedMotion: prefersReducedMotion,
    picture: 'retro',
    brightness: 0.5,
    fullScreen: false,
    masterVolume: 0.8,
    effectsVolume: 1,
    musicVolume: 0.8,
    input: z.parse(inputSettings, {}),
  };
}
