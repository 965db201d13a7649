// A game's files, each read once and only when a check asks for it. A faulty file gives findings, and never throws.
import type * as z from 'zod/mini';
import { parseJson } from '../formats/json';
import { repeatedKeys } from '../formats/repeatedKeys';
import type { GameFolder, LoadedLevel } from '../project/GameFolder';
import { mustRead, type Host } from '../project/Host';
import { levelFileOf } from '../project/levels/paths';
import { levelPlan, type LevelPlan } from '../schema/level';
import { levelFaults, type ReferenceFault } from '../schema/references';
import { findingOf, inFile, warningOf, type Fault, type Finding } from './Finding';
import { suggestion } from './nearName';
import { once } from './once';
import { sceneryFaults } from './sceneryFaults';
import { schemaFaults } from './schemaFaults';
import { Terrain } from './Terrain';

export interface Reading<Value> {
  /** Nothing, if the findings leave it unusable. */
  value?: Value;
  written?: object;
  findings: Finding[];
}

export interface Examined {
  /** With whatever its mesh adds. */
  plan?: LevelPlan;
  terrain?: Terrain;
  findings: Finding[];
}

export async function readChecked<Schema extends z.ZodMiniType>(
  host: Host,
  file: string,
  schema: Schema,
): Promise<Reading<z.output<Schema>>> {
  try {
    const bytes = await mustRead(host, file);
    const written = parseJson(file, bytes);
    const { data: value } = schema.safeParse(written);
    const faults = [...repeatedKeys({ name: file, bytes }), ...(value ? [] : schemaFaults(schema, written))];
    return { value, written: written as object, findings: inFile(file, faults) };
  } catch (error) {
    return { findings: [findingOf(error)] };
  }
}

/** A near name says more than a list of them all. */
export function withSuggestion({ path, cause, unknown }: ReferenceFault): Fault {
  const advice = unknown && suggestion(unknown.name, unknown.known);
  return { path, cause: advice ? cause.replace(/; it has .*$/, () => advice) : cause };
}

export class LevelReader {
  private readonly readings = new Map<string, Promise<Reading<LevelPlan>>>();
  private readonly examined = new Map<string, Promise<Examined>>();

  constructor(
    readonly folder: GameFolder,
    readonly levelIds: readonly string[],
  ) {}

  read(id: string): Promise<Reading<LevelPlan>> {
    return once(this.readings, id, () => readChecked(this.folder.host, levelFileOf(id), levelPlan));
  }

  /** It makes no scenery unless it must: a mesh may hold spawns and objects of its own. */
  async planOf(id: string): Promise<LevelPlan | undefined> {
    const { value } = await this.read(id);
    return value?.mesh === undefined ? value : (await this.examine(id)).plan;
  }

  examine(id: string): Promise<Examined> {
    return once(this.examined, id, () => this.load(id));
  }

  private async load(id: string): Promise<Examined> {
    const { value: plan, written, findings } = await this.read(id);
    if (!plan) return { findings };
    const isKit = plan.mesh === undefined;
    const names = isKit ? levelFaults(plan, this.folder.game).map(withSuggestion) : [];
    const scenery = sceneryFaults(plan, await this.folder.host.library.loadProps());
    const found = [...findings, ...inFile(levelFileOf(id), [...names, ...scenery])];
    if (scenery.length > 0 && isKit) return { plan, findings: found };
    try {
      // The loader stops at a wrong name. The scenery needs none, so its checks need not wait for them.
      const level = await (names.length > 0
        ? this.folder.levelFrom(id, { ...written, ...UNFURNISHED })
        : this.folder.level(id));
      const whole = isKit ? { ...plan, spawns: level.plan.spawns } : level.plan;
      // The loader only warns of a repeated key, which is among the faults already.
      const warned = findingsIn(level).filter(({ cause }) => !findings.some((fault) => fault.cause === cause));
      return { plan: whole, terrain: new Terrain(whole, level.map), findings: [...found, ...warned] };
    } catch (error) {
      return { plan: isKit ? plan : undefined, findings: [...found, findingOf(error)] };
    }
  }
}

const UNFURNISHED = { enemies: [], objects: [], triggers: [], cameras: [], sound: {}, start: {}, pursuer: undefined };

/** Staleness is the first warning. It is a fault here, since players would be given the unlit draft. */
const findingsIn = ({ warnings, built }: LoadedLevel): Finding[] =>
  warnings.map((text, index) => ({ ...warningOf(text), isWarning: built !== 'stale' || index > 0 }));
