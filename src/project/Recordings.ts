import * as z from 'zod/mini';
import { InputError } from '../formats/InputError';
import type { Game } from '../schema/game';
import { fieldOf, namesIn } from '../schema/namesIn';
import { mustRead, type Host } from './Host';

/** The silence after a recorded line, and the most that any action may last. */
const SECONDS = { after: 0.25, most: 600 };

/** Times recorded lines by their files as they load. The simulation then has only `seconds`, and reads no sound. */
export class Recordings {
  private readonly lengths = new Map<string, number>();

  constructor(
    private readonly game: Game,
    private readonly host: Host,
  ) {}

  /** Changes the lines of `plan`, which is from `file`. One that cannot be timed keeps its `seconds`, and gives a warning. */
  async time(file: string, schema: z.ZodMiniType, plan: object): Promise<string[]> {
    const lines = namesIn(schema, plan).filter((mention) => fieldOf(mention) === 'recording');
    const warnings = lines.map(async ({ name, path, owner }) => {
      if (!Object.hasOwn(this.game.sounds, name))
        return [`${file}: ${z.core.toDotPath(path)}: "${name}" is not among the "sounds" of game.json`];
      try {
        owner.seconds = await this.secondsOf(name);
        return [];
      } catch (error) {
        if (error instanceof InputError) return [error.message];
        throw error;
      }
    });
    return [...new Set((await Promise.all(warnings)).flat())];
  }

  /** That of its longest language, since no rule may depend on the one that is on show. */
  private async secondsOf(name: string): Promise<number> {
    const { sounds, languages } = this.game;
    const takes = [name, ...languages.map((language) => `${name}.${language}`)].filter((each) =>
      Object.hasOwn(sounds, each),
    );
    const lengths = await Promise.all(takes.map((take) => this.lengthOf(sounds[take])));
    return Math.min(SECONDS.most, Math.max(...lengths) + SECONDS.after);
  }

  private async lengthOf(path: string): Promise<number> {
    const { secondsOfSound } = await import(/* webpackChunkName: "stagecraft-recordings" */ '../formats/soundLength');
    const length = this.lengths.get(path) ?? secondsOfSound(path, await mustRead(this.host, path));
    this.lengths.set(path, length);
    return length;
  }
}
