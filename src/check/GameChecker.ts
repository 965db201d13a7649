import * as z from 'zod/mini';
import { PLAYER_ID } from '../actors/Player';
import type { SourceFile } from '../formats/importing/ImportJob';
import type { Vec3 } from '../math/vector';
import { carryOver } from '../project/carryOver';
import type { GameFolder } from '../project/GameFolder';
import type { Host } from '../project/Host';
import { levelFileOf } from '../project/levels/paths';
import { levelIdsIn } from '../project/listing';
import { modelsIn, type ModelRules, type ModelUse } from '../project/models';
import { scriptedModels } from '../project/scriptedModels';
import { THE_PLAYER } from '../schema/acting';
import { game as gameSchema, GAME_FILE, type Game } from '../schema/game';
import { levelPlan, type LevelPlan } from '../schema/level';
import { namesIn, type Mention } from '../schema/namesIn';
import { playerModelOf } from '../schema/stockChoices';
import { textFileOf, textTable } from '../schema/text';
import { readSave, type Save } from '../world/save';
import { actingFaults, clipsIn } from './actingFaults';
import { cameraFaults } from './cameraFaults';
import { inFile, type Fault, type Finding } from './Finding';
import { floorFaults } from './floorFaults';
import { LevelReader, readChecked } from './LevelReader';
import { mechanismFaults } from './mechanisms/mechanismFaults';
import { ModelChecker } from './ModelChecker';
import { nameFaults, type Texts } from './nameFaults';
import { pictureFaults } from './pictureFaults';
import { progressOf } from './progressOf';
import { renameFaults } from './renameFaults';
import { speakerFaults } from './speakerFaults';
import type { Destination } from './story/Story';
import { storyFaults } from './storyFaults';
import { looseEnds, obtainableIn, unmetNeeds } from './unmetNeeds';

export interface Sources {
  host: Host;
  /** All of the game's. */
  files: readonly string[];
  models: ModelRules;
}

export interface Report {
  findings: Finding[];
  /** By level: all the floor that can be walked to, and what of that no fixed camera sees. */
  floors: Map<string, { reached: Vec3[]; unseen: Vec3[] }>;
}

/** Checks the files of a game whose game.json is sound, one at a time, into one report. */
export class GameChecker {
  readonly report: Report = { findings: [], floors: new Map() };
  private readonly reader: LevelReader;
  private readonly game: Game;
  private readonly texts: Texts = new Map();
  private readonly models: ModelChecker;

  constructor(
    folder: GameFolder,
    private readonly sources: Sources,
    private readonly start: Destination,
  ) {
    this.game = folder.game;
    this.reader = new LevelReader(folder, levelIdsIn(sources.files));
    this.models = new ModelChecker(folder.host, folder.game, sources.files, sources.models);
  }

  /** It comes first, since other files' words are held to these. */
  async checkTexts(): Promise<void> {
    for (const file of this.game.languages.map(textFileOf)) {
      const { value, findings } = await readChecked(this.sources.host, file, textTable);
      if (value) this.texts.set(file, new Set(Object.keys(value.text)));
      this.report.findings.push(...findings);
    }
    // Every key of a table that cannot be read would seem to be missing.
    if (this.texts.size < new Set(this.game.languages).size) this.texts.clear();
  }

  async checkGameFile(): Promise<void> {
    const { game, reader, texts } = this;
    const mentions = namesIn(gameSchema, game);
    const use = (model: string, ...path: string[]): ModelUse => ({ model, path: z.core.toDotPath(path) });
    const models = [
      use(playerModelOf(game), 'cast', 'player'),
      ...scriptedModels(mentions),
      ...Object.entries(game.items).map(([item, { model }]) => use(model, 'items', item, 'model')),
      ...Object.keys(game.models).map((model) => use(model, 'models', model)),
    ];
    const faults = [
      ...(await nameFaults(mentions, reader, texts)),
      ...(await this.needsIn(mentions, [])),
      ...(await this.models.faultsIn(models)),
      ...(await renameFaults(reader)),
      ...(await speakerFaults(reader)),
      ...(await pictureFaults(this.sources.host, game)),
    ];
    for (const [name, file] of Object.entries(game.sounds)) {
      if (await this.sources.host.read(file)) continue;
      faults.push({ path: z.core.toDotPath(['sounds', name]), cause: `there is no file "${file}" in the game` });
    }
    this.report.findings.push(...inFile(GAME_FILE, faults));
  }

  async checkLevel(id: string): Promise<void> {
    const { game, reader, report } = this;
    const { plan, terrain, findings } = await reader.examine(id);
    report.findings.push(...findings);
    if (!plan) return;
    const mentions = namesIn(levelPlan, plan);
    const faults = [
      ...(await nameFaults(mentions, reader, this.texts)),
      ...(await this.needsIn(mentions, [plan])),
      ...looseEnds(plan, game),
      ...actingFaults(plan, terrain?.map),
      ...(await this.models.missingClips(this.clipsOf(plan))),
      ...mechanismFaults(plan, game),
      ...(await this.models.faultsIn(this.modelsOf(plan))),
    ];
    if (terrain) {
      const { faults: misplaced, reached } = floorFaults(terrain);
      const { faults: blind, unseen } = cameraFaults(plan.cameras, terrain.map, reached);
      // Zones that were worked out from a mesh's cameras leave the rest to the chase camera, by design.
      const isWorkedOut = (await reader.read(id)).value?.cameras.length === 0;
      faults.push(...misplaced, ...blind.map((fault) => (isWorkedOut ? { ...fault, isWarning: true } : fault)));
      report.floors.set(id, { reached, unseen });
    }
    report.findings.push(...inFile(levelFileOf(id), faults));
  }

  readSave({ name, bytes }: SourceFile): Save {
    return readSave(name, bytes, this.game);
  }

  async checkStory(from?: Save): Promise<void> {
    const { reader } = this;
    const progress = from && (await progressOf((await carryOver(from, reader.folder)).save, reader));
    this.report.findings.push(...(await storyFaults(reader, this.start, progress)));
  }

  private clipsOf(plan: LevelPlan): ReturnType<typeof clipsIn> {
    const cast = this.sources.models.ofActors(this.game, plan);
    return clipsIn(plan, (who) => cast.get(who === THE_PLAYER ? PLAYER_ID : who)?.model);
  }

  /** The player's is game.json's to answer for. */
  private modelsOf(plan: LevelPlan): ModelUse[] {
    return modelsIn(plan, this.game, this.sources.models).filter(({ path }) => path !== '');
  }

  /** Other levels are read only if those at hand leave something missing. One that cannot be read might supply it. */
  private async needsIn(mentions: Mention[], atHand: LevelPlan[]): Promise<Fault[]> {
    const { game, reader } = this;
    const first = (await reader.read(this.start.level)).value;
    if (unmetNeeds(mentions, game, obtainableIn(game, atHand, first)).length === 0) return [];
    const plans = await Promise.all(reader.levelIds.map((id) => reader.planOf(id)));
    return plans.every((plan) => plan !== undefined)
      ? unmetNeeds(mentions, game, obtainableIn(game, plans, first))
      : [];
  }
}
