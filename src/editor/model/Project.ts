import type * as z from 'zod/mini';
import { InputError, messageOf } from '../../formats/InputError';
import { parseJson, validate } from '../../formats/json';
import { isBuilt } from '../../light/output/gltf';
import type { Host } from '../../project/Host';
import { builtFileOf, levelFileOf, LEVELS } from '../../project/levels/paths';
import { isStale } from '../../project/levels/stamp';
import { levelIdsIn } from '../../project/listing';
import { game, GAME_FILE, type GamePlan } from '../../schema/game';
import { levelPlan, type LevelPlan } from '../../schema/level';
import { isRow, type Row } from '../document/json';
import type { Workspace } from '../document/Workspace';
import { tracked } from '../tracked';
import { Edit } from './Edit';

export const levelIdOf = (path: string): string | undefined => levelIdsIn([path]).at(0);

export const isSource = (path: string): boolean => path === GAME_FILE || levelIdOf(path) !== undefined;

/** A file as it is written, and as it is understood. One with a fault is not understood. */
export type ParsedFile<Plan> = { file: string; written: Row } & (
  { plan: Plan; fault?: undefined } | { plan?: undefined; fault: string }
);

const parsedFiles = new WeakMap<Uint8Array, ParsedFile<unknown>>();

/** The same bytes give the same object, so that whatever is worked out from a file can be kept by it. */
function read<Schema extends z.ZodMiniType>(
  file: string,
  bytes: Uint8Array | undefined,
  schema: Schema,
): ParsedFile<z.output<Schema>> {
  if (!bytes) return { file, written: {}, fault: `${file}: there is no such file in the game` };
  let parsed = parsedFiles.get(bytes) as ParsedFile<z.output<Schema>> | undefined;
  if (parsed?.file === file) return parsed;
  try {
    const written = parseJson(file, bytes);
    parsed = { file, plan: validate(file, written, schema), written: isRow(written) ? written : {} };
  } catch (error) {
    parsed = { file, written: {}, fault: messageOf(error) };
  }
  parsedFiles.set(bytes, parsed);
  return parsed;
}

/** The game that is being made: its files, understood. */
export class Project {
  /** The game as it is being edited, for whatever plays, checks, lights or exports it. */
  readonly host: Host;
  /** By level, once it has been loaded: a mesh may have spawns that its level's file does not list. */
  @tracked accessor meshSpawns: ReadonlyMap<string, string[]> = new Map();

  constructor(
    readonly workspace: Workspace,
    { decoders, library }: Omit<Host, 'read'>,
  ) {
    const read: Host['read'] = (path) => (this.isOutdated(path) ? workspace.readSaved(path) : workspace.read(path));
    this.host = { read, decoders, library };
  }

  /** All that a save would write. */
  get unsaved(): string[] {
    return this.workspace.unsaved.filter((path) => !this.isOutdated(path));
  }

  get game(): ParsedFile<GamePlan> {
    return read(GAME_FILE, this.workspace.held(GAME_FILE), game);
  }

  get levelIds(): string[] {
    return levelIdsIn(this.workspace.paths);
  }

  level(id: string): ParsedFile<LevelPlan> {
    const file = levelFileOf(id);
    return read(file, this.workspace.held(file), levelPlan);
  }

  /** The level, if there is one, whose `mesh` is this file. */
  levelWithMesh(path: string): string | undefined {
    return this.levelIds.find((id) => LEVELS + (this.level(id).plan?.mesh ?? '') === path);
  }

  /** An edit that is only tried, to be shown. */
  begin(): Edit {
    return new Edit((path) => this.workspace.held(path));
  }

  /** All of it is one step of undo. An edit that would spoil a sound file throws and changes nothing, unless it `maySpoil`. */
  edit<Result>(make: (edit: Edit) => Result, { maySpoil = false } = {}): Result {
    const edit = this.begin();
    const result = make(edit);
    const files = edit.finish();
    for (const [file, bytes] of files) {
      if (!isSource(file)) continue;
      const schema = file === GAME_FILE ? game : levelPlan;
      const { fault } = read(file, bytes, schema);
      const wasSound = read(file, this.workspace.held(file), schema).fault === undefined;
      if (fault !== undefined && wasSound && !maySpoil) throw new InputError(file, fault.slice(`${file}: `.length));
    }
    this.workspace.change(files);
    return result;
  }

  /** Whether it is light that was worked out here, for scenery that has since changed or gone. An undo may bring it back. */
  private isOutdated(path: string): boolean {
    const held = this.workspace.held(path);
    if (!held || !path.startsWith(LEVELS) || isSource(path) || !isBuilt(held)) return false;
    const id = this.levelIds.find((each) => builtFileOf(each) === path);
    return id === undefined ? this.levelWithMesh(path) === undefined : isStale(held, this.level(id).written);
  }
}
