import { InputError } from '../formats/InputError';
import type { Host } from '../project/Host';
import type { ModelRules, ModelUse } from '../project/models';
import type { Game } from '../schema/game';
import type { Fault } from './Finding';
import { suggestion } from './nearName';
import { once } from './once';

const BUILT_MODEL = /^models\/([^/]+)\.glb$/;

/** Reads each model once, as play would. */
export class ModelChecker {
  private readonly reader: ReturnType<ModelRules['readerOf']>;
  private readonly files = new Map<string, ReturnType<ModelChecker['reader']['read']>>();
  private readonly known: string[];
  private readonly verdicts = new Map<string, Omit<Fault, 'path'>[]>();

  constructor(host: Host, game: Game, files: readonly string[], rules: ModelRules) {
    this.reader = rules.readerOf(host, game);
    this.known = [...Object.keys(game.models), ...files.flatMap((file) => BUILT_MODEL.exec(file)?.[1] ?? [])];
  }

  async faultsIn(uses: ModelUse[]): Promise<Fault[]> {
    const faults: Fault[] = [];
    for (const { model, path } of uses) {
      const isFirstUse = !this.verdicts.has(model);
      const verdicts = this.verdicts.get(model) ?? (await this.judge(model));
      this.verdicts.set(model, verdicts);
      faults.push(...verdicts.filter(({ isWarning }) => isFirstUse || !isWarning).map((each) => ({ path, ...each })));
    }
    return faults;
  }

  /** An actor does without, so these are warnings. A model that cannot be read has a fault of its own. */
  async missingClips(uses: (ModelUse & { clip: string })[]): Promise<Fault[]> {
    const faults: Fault[] = [];
    for (const { model, clip, path } of uses) {
      const read = await once(this.files, model, () => this.reader.read(model)).catch(() => undefined);
      if (read?.character && !read.character.clipNamed(clip))
        faults.push({ path, cause: `the model "${model}" has no clip "${clip}"`, isWarning: true });
    }
    return faults;
  }

  private async judge(model: string): Promise<Omit<Fault, 'path'>[]> {
    try {
      return (await this.reader.read(model)).warnings.map((cause) => ({ cause, isWarning: true }));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return [{ cause: error.message + (this.known.includes(model) ? '' : suggestion(model, this.known)) }];
    }
  }
}
