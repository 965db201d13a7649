import { batch } from '@preact/signals-core';
import { messageOf } from '../formats/InputError';
import { NO_PICTURES } from '../kit/materials/printed';
import type { LoadedLevel } from '../project/GameFolder';
import { GAME_FILE } from '../schema/game';
import { levelPlan, type LevelPlan } from '../schema/level';
import { isSamePath, type Path } from './document/json';
import type { Clipping } from './model/arrange';
import type { Edit } from './model/Edit';
import type { EditContext } from './model/EditContext';
import { cellOf, snap, spotOf, type Spot } from './model/places';
import { type Project, type ParsedFile } from './model/Project';
import { floorHeights, Storey } from './model/Storey';
import { anchorOf, isOnStorey, thingsOf, type Thing } from './model/things';
import { paletteOf, type ToolName } from './tools';
import { tracked, whenChanged, withEntry } from './tracked';
import type { Inspection } from './work/inspectLevel';

export type Tab = 'selection' | 'level' | 'game' | 'problems';
export type DialogName = 'newLevel' | 'export' | 'keys';
export type PlanOverlay = 'cameras' | 'depth' | 'reach';

/** Metres that a spawn may be below the floor that it belongs to. */
const STEP_UP = 0.3;

/** What the maker is looking at and doing. Everything on show follows it. */
export class Session {
  @tracked accessor levelId = '';
  /** The height of the floor that the plan shows. */
  @tracked accessor y = 0;
  /** The corner of the cursor's cell. */
  @tracked accessor cursor: Spot = [0, 0];
  @tracked accessor selection: Path | 'cell' | undefined;
  @tracked accessor tool: ToolName = 'select';
  @tracked accessor choices: ReadonlyMap<ToolName, string> = new Map();
  @tracked accessor overlays: ReadonlySet<PlanOverlay> = new Set(['cameras']);
  @tracked accessor tab: Tab = 'selection';
  @tracked accessor dialog: DialogName | undefined;
  @tracked accessor isFlying = false;
  @tracked accessor clipping: Clipping | undefined;
  @tracked accessor message: { text: string; isFault: boolean } | undefined;
  /** Whether the browser has kept all unsaved work so far. */
  @tracked accessor isWorkKept = true;
  /** These follow the files a moment later. */
  @tracked accessor loaded: LoadedLevel | undefined;
  @tracked accessor pictures = NO_PICTURES;
  /** Why the level could not be loaded, the last time that it was tried. */
  @tracked accessor viewFault: string | undefined;
  @tracked accessor inspection: Inspection | undefined;
  private slice: { storey: Storey; loaded: LoadedLevel | undefined } | undefined;

  constructor(readonly project: Project) {
    whenChanged(
      () => project.workspace.version,
      () => {
        // With its camera gone, the zone would be given to the next in the list.
        if (this.tool === 'cameraZone' && this.selected?.kind !== 'camera') this.tool = 'select';
      },
    );
  }

  get level(): ParsedFile<LevelPlan> {
    return this.project.level(this.levelId);
  }

  /** Nothing, while the level's file has a fault. */
  get storey(): Storey | undefined {
    const { level, y, loaded, slice } = this;
    if (!level.plan) return undefined;
    if (slice?.storey.plan === level.plan && slice.storey.y === y && slice.loaded === loaded) return slice.storey;
    this.slice = { storey: new Storey(level.plan, y, loaded?.map), loaded };
    return this.slice.storey;
  }

  get selected(): Thing | undefined {
    const { selection, level } = this;
    if (selection === 'cell' || !level.plan) return undefined;
    return thingsOf(level.plan).find(({ path }) => isSamePath(path, selection));
  }

  get faultCount(): number {
    return this.inspection?.findings.filter(({ isWarning }) => !isWarning).length ?? 0;
  }

  /** What was chosen from a palette may since have been undone. */
  get choice(): string {
    const { plan } = this.project.game;
    const palette = plan ? paletteOf(this.tool, { ...plan, stock: this.project.host.library }) : [];
    const chosen = this.choices.get(this.tool) ?? '';
    return palette.length === 0 || palette.includes(chosen) ? chosen : palette[0];
  }

  choose(tool: ToolName, choice: string): void {
    this.choices = withEntry(this.choices, tool, choice);
  }

  toggleOverlay(overlay: PlanOverlay): void {
    const overlays = new Set(this.overlays);
    if (!overlays.delete(overlay)) overlays.add(overlay);
    this.overlays = overlays;
  }

  set(state: Partial<Pick<Session, 'y' | 'cursor' | 'selection' | 'tool' | 'tab' | 'isFlying'>>): void {
    batch(() => Object.assign(this, state, { message: undefined }));
  }

  say(text: string, isFault = false): void {
    this.message = { text, isFault };
  }

  showError(error: unknown): void {
    this.say(messageOf(error), true);
  }

  openLevel(id: string): void {
    batch(() => {
      this.levelId = id;
      this.loaded = this.viewFault = this.inspection = undefined;
      this.goToSpawn(this.level.plan);
      this.set({ selection: undefined, isFlying: false, tool: 'select' });
    });
  }

  goToSpawn(plan: LevelPlan | undefined): void {
    const start = Object.values(plan?.spawns ?? {}).at(0)?.position ?? [0, 0, 0];
    this.cursor = cellOf(spotOf(start));
    this.showHeight(start[1]);
  }

  /** Goes to the storey that a height belongs to. */
  showHeight(y: number): void {
    const { plan } = this.level;
    const floor = plan?.grid && floorHeights(plan).findLast((height) => height <= y + STEP_UP);
    this.y = floor ?? snap(y, 0.1);
  }

  /** Goes to its storey too, if it is on another. */
  select(path: Path | undefined): void {
    this.selection = path;
    const { selected, storey } = this;
    const at = selected && anchorOf(selected);
    if (at && storey && !isOnStorey(selected, storey)) {
      const heights = floorHeights(storey.plan);
      this.y = heights.find((y) => isOnStorey(selected, new Storey(storey.plan, y))) ?? at[1];
    }
    this.set({ tab: 'selection' });
  }

  /** One step of undo. If it is refused, nothing changes and the maker is told why. */
  edit<Result>(make: (context: EditContext) => Result): Result | undefined {
    return this.editFiles((edit) => make(this.contextFor(edit)));
  }

  editFiles<Result>(make: (edit: Edit) => Result): Result | undefined {
    try {
      this.message = undefined;
      return this.project.edit(make);
    } catch (error) {
      this.showError(error);
      return undefined;
    }
  }

  /** The level as an edit would leave it. Nothing, if the edit would be refused. */
  sketch(make: (context: EditContext) => Path | undefined): { storey: Storey; path: Path | undefined } | undefined {
    try {
      const context = this.contextFor(this.project.begin());
      const path = make(context);
      return { storey: new Storey(levelPlan.parse(context.levelFile.get([])), this.y), path };
    } catch {
      return undefined;
    }
  }

  private contextFor(edit: Edit): EditContext {
    const { project, levelId, storey, level } = this;
    const game = project.game.plan;
    if (!storey || !game) throw new Error(level.fault ?? project.game.fault);
    return { project, levelId, storey, game, levelFile: edit.json(level.file), gameFile: edit.json(GAME_FILE) };
  }
}
