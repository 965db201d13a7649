import type { World } from '../../actors/World';
import { messageOf } from '../../formats/InputError';
import type { Pictures } from '../../kit/materials/printed';
import { decodePictures } from '../../kit/pictures';
import { GameFolder, type LoadedLevel } from '../../project/GameFolder';
import type { Host } from '../../project/Host';
import { findIn } from '../../project/levels/findIn';
import { findPictures } from '../../project/levels/findPictures';
import { builtFileOf, LEVELS } from '../../project/levels/paths';
import type { Services } from '../../scenes/Screen';
import { LevelView, loadScenery } from '../../view/LevelView';
import { sleep } from '../../view/sleep';
import { createWorld } from '../../world/enterLevel';
import type { Row } from '../document/json';
import { misfitsOf } from '../model/companions';
import type { Session } from '../Session';
import { whenChanged, withEntry } from '../tracked';
import type { ViewCamera } from './ViewCamera';

/** Seen from outside, a level stands in clear, dark air. */
const OUTSIDE = { colour: [0.035, 0.045, 0.05] as [number, number, number], sight: 300 };
/** Long enough for the plan to be drawn first, and for a run of keys to count as one edit. */
const DELAY_MILLISECONDS = 60;

/** The open level on the stage, as the game would draw it. No tick of the world is run: all stands where it was put. */
export class Preview {
  private loading: Promise<void> | undefined;
  private shown: { view: LevelView; world: World } | undefined;
  private subject: unknown[] = [];
  private isHidden = false;
  private readonly stopFollowing: () => void;

  constructor(
    private readonly services: Services,
    private readonly session: Session,
    private readonly viewCamera: ViewCamera,
  ) {
    this.stopFollowing = whenChanged(
      () => this.subjectNow,
      () => this.follow(),
    );
  }

  dispose(): void {
    this.stopFollowing();
    this.setHidden(true);
  }

  /** It is another whenever the level is loaded again. */
  get scene(): object | undefined {
    return this.shown;
  }

  /** Gives up the stage, and takes it back. */
  setHidden(isHidden: boolean): void {
    this.isHidden = isHidden;
    this.clear();
    this.subject = [];
    this.follow();
  }

  tick(): void {
    if (!this.shown) return;
    this.shown.world.player.position = this.viewCamera.standIn;
    this.shown.view.tick();
  }

  draw(between: number): void {
    const { shown, viewCamera } = this;
    const { atmosphere, post } = this.services.stage;
    if (!shown) return atmosphere.setFog(OUTSIDE.colour, OUTSIDE.sight);
    shown.view.draw(viewCamera.shot, between);
    if (!viewCamera.isCutAway) return;
    atmosphere.setFog(OUTSIDE.colour, OUTSIDE.sight);
    post.grade.daylight = 1;
  }

  private get subjectNow(): unknown[] {
    const { levelId, project } = this.session;
    return [levelId, project.workspace.version, project.workspace.held(builtFileOf(levelId))];
  }

  private follow(): void {
    const [{ levelId }, subject] = [this.session, this.subjectNow];
    if (this.isHidden || levelId === '' || subject.every((part, index) => part === this.subject[index])) return;
    if (levelId !== this.subject[0]) this.clear();
    this.subject = subject;
    this.loading ??= this.catchUp().finally(() => (this.loading = undefined));
  }

  /** One load at a time, and always of the newest. */
  private async catchUp(): Promise<void> {
    const { session } = this;
    for (let begun: unknown; begun !== this.subject && !this.isHidden;) {
      await sleep(DELAY_MILLISECONDS);
      begun = this.subject;
      try {
        await this.load(() => begun === this.subject && !this.isHidden);
      } catch (error) {
        session.viewFault = messageOf(error);
        if (!session.loaded) this.clear();
      }
    }
  }

  private async load(isWanted: () => boolean): Promise<void> {
    const { session } = this;
    const { project } = session;
    const { stage, models } = this.services;
    const folder = await GameFolder.open(project.host);
    const loaded = await loadForgivingly(folder, session);
    if (!isWanted()) return;
    session.pictures = await picturesFor(loaded, folder.host);
    const level = withAllPresent(loaded);
    const world = createWorld(folder.game, level, Object.keys(level.plan.spawns)[0], 1);
    const scenery = await loadScenery(stage, models, world, level);
    if (!isWanted()) return scenery.dispose();
    // The game draws a draft from both sides. With one, it can be seen into from outside, as a lit level can.
    const isDraft = !level.glb && level.plan.mesh === undefined;
    for (const { material } of isDraft ? scenery.root.getChildMeshes() : [])
      if (material) material.backFaceCulling = true;
    this.clear();
    this.shown = { world, view: new LevelView(stage, models, world, scenery, false) };
    if (loaded.plan.mesh !== undefined)
      project.meshSpawns = withEntry(project.meshSpawns, loaded.id, Object.keys(loaded.plan.spawns));
    // A mesh's spawn may be known only now.
    if (!session.loaded && Object.keys(session.level.plan?.spawns ?? {}).length === 0) session.goToSpawn(loaded.plan);
    Object.assign(session, { loaded, viewFault: undefined });
  }

  private clear(): void {
    this.shown?.view.dispose();
    this.shown = undefined;
  }
}

/** An opening that has lost its wall is left out, so that the rest can still be seen. */
function loadForgivingly(folder: GameFolder, { level, levelId }: Session): Promise<LoadedLevel> {
  const misfits = level.plan ? misfitsOf(level.plan).map(({ path }) => path.at(-1)) : [];
  if (misfits.length === 0) return folder.level(levelId);
  const grid = level.written.grid as Row;
  const openings = (grid.openings as Row[]).filter((_, index) => !misfits.includes(index));
  return folder.levelFrom(levelId, { ...level.written, grid: { ...grid, openings } });
}

async function picturesFor({ plan }: LoadedLevel, host: Host): Promise<Pictures> {
  const { files } = await findPictures(plan, (path) => findIn(host)(LEVELS + path));
  return decodePictures(plan, files);
}

function withAllPresent(level: LoadedLevel): LoadedLevel {
  const present = <Plan>(plan: Plan): Plan => ({ ...plan, when: undefined, hidden: false });
  const { enemies, objects } = level.plan;
  return { ...level, plan: { ...level.plan, enemies: enemies.map(present), objects: objects.map(present) } };
}
