import { WAIST_HEIGHT } from '../../../actors/Actor';
import { boxOf, newObject } from '../../../actors/LevelObject';
import { behaviourOf } from '../../../actors/objectTypes';
import type { World } from '../../../actors/World';
import { DepthMap } from '../../../depth/DepthMap';
import type { SlicedWork } from '../../../depth/outline/cells';
import { outlineOf, type Outline, type Water } from '../../../depth/outline/outline';
import { boxPart } from '../../../formats/boxPart';
import { readJson } from '../../../formats/json';
import type { GameFolder } from '../../../project/GameFolder';
import { mustRead } from '../../../project/Host';
import { levelFileOf } from '../../../project/levels/paths';
import { levelPlan, type LevelPlan } from '../../../schema/level';
import { tideHeightIn } from '../../../systems/WaterSystem';
import { isInZone } from '../../../systems/zones';
import { sleep } from '../../../view/sleep';
import type { Visit } from './atlas';

/** Milliseconds of drawing between chances for the page to answer a key. */
const SLICE = 30;

const loaders = new WeakMap<GameFolder, OutlineLoader>();
/** Kept as long as the level is, so that its tiles are baked once. */
const copies = new WeakMap<DepthMap, DepthMap>();

/** Fetches levels and outlines them, only while the map is open. It keeps the lines, and lets the levels go. */
export class OutlineLoader {
  readonly plans = new Map<string, LevelPlan>();
  private readonly outlines = new Map<string, { plan: LevelPlan; stamp: string; outline: Outline }>();

  private constructor(private readonly folder: GameFolder) {}

  static of(folder: GameFolder): OutlineLoader {
    const loader = loaders.get(folder) ?? new OutlineLoader(folder);
    loaders.set(folder, loader);
    return loader;
  }

  /** Reads the level files, which are small and say which sheet each is on. Says whether all could be had. */
  async readPlans({ elsewhere, level, place }: World): Promise<boolean> {
    this.plans.set(level, place.plan);
    const unread = elsewhere.map((each) => each.level).filter((id) => !this.plans.has(id));
    const results = await Promise.allSettled(
      unread.map(async (id) => {
        const file = levelFileOf(id);
        this.plans.set(id, readJson(file, await mustRead(this.folder.host, file), levelPlan));
      }),
    );
    return results.every(({ status }) => status === 'fulfilled');
  }

  isUpToDate(world: World, visit: Visit): boolean {
    const kept = this.outlines.get(visit.id);
    return kept?.plan === visit.plan && kept.stamp === stampOf(world, visit);
  }

  /** As last drawn. It serves while what has been seen since is added, but not for another game's trail. */
  latest(world: World, visit: Visit): Outline | undefined {
    const kept = this.outlines.get(visit.id);
    return kept && stampOf(world, visit).startsWith(kept.stamp) ? kept.outline : undefined;
  }

  async draw(world: World, visit: Visit, signal: AbortSignal): Promise<void> {
    const { id, plan, trail } = visit;
    const stamp = stampOf(world, visit);
    const { map } = id === world.level ? world.place : await this.folder.level(id);
    const copy = copies.get(map) ?? withDoorsShut(map, plan);
    copies.set(map, copy);
    const outline = await inSlices(outlineOf(copy, trail, waterOf(world, plan)), signal);
    this.outlines.set(id, { plan, stamp, outline });
  }
}

const stampOf = (world: World, { plan, trail }: Visit): string => `${tideHeightIn(plan, world.flags)} ${trail.join()}`;

function waterOf(world: World, plan: LevelPlan): Water | undefined {
  const [surface, zone] = [tideHeightIn(plan, world.flags), plan.water?.zone];
  if (surface === null) return undefined;
  const lowest = zone ? Math.min(zone.from[1], zone.to[1]) : -Infinity;
  return {
    covers: ([x, y, z]) => y < surface && (!zone || isInZone(zone, [x, Math.max(y, lowest), z])),
    wadeable: WAIST_HEIGHT,
  };
}

/** A copy, so that the game's own map is left alone. A room behind a door is drawn only once it has been entered. */
function withDoorsShut({ soup, step }: DepthMap, { objects }: LevelPlan): DepthMap {
  const indices = new Uint32Array(3 * soup.count).map((_, vertex) => vertex);
  const map = new DepthMap(
    [{ name: 'level', positions: soup.corners, indices, solid: true, shootThrough: false }],
    step,
  );
  for (const plan of objects) {
    const box = ['door', 'teleporter'].includes(behaviourOf(plan)) ? boxOf(newObject(plan)) : undefined;
    if (box) map.setSolid(plan.id, boxPart(plan.id, box));
  }
  return map;
}

async function inSlices<Result>(work: SlicedWork<Result>, signal: AbortSignal): Promise<Result> {
  for (;;) {
    await sleep();
    signal.throwIfAborted();
    for (const until = performance.now() + SLICE; performance.now() < until;) {
      const step = work.next();
      if (step.done) return step.value;
    }
  }
}
