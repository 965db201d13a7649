import type { Browser, Page } from 'playwright-core';
import sharp from 'sharp';
import { WAIST_HEIGHT } from '../src/actors/Actor';
import { survey } from '../src/check/survey';
import { waterHeightsOf } from '../src/check/Terrain';
import { CAMPAIGN_FOLDER } from '../src/cli/files';
import { folderHost } from '../src/cli/hosts';
import { listFiles } from '../src/cli/listFiles';
import { serve } from '../src/cli/serve';
import { InputError } from '../src/formats/InputError';
import { parseJson } from '../src/formats/json';
import { degrees, headingTo } from '../src/math/angle';
import { add, distance, scale, type Vec3 } from '../src/math/vector';
import { GameFolder, type LoadedLevel } from '../src/project/GameFolder';
import { mustRead } from '../src/project/Host';
import { levelIdsIn } from '../src/project/listing';
import type { LevelPlan, Spawn, WaterPlan } from '../src/schema/level';
import { waterOver } from '../src/systems/zones';
import { chooseCamera } from '../src/world/cameras';
import type { State } from '../src/world/report';

const VIEWPORT = { width: 1280, height: 720 };
const PATIENCE_MILLISECONDS = 120_000;
/** Views of floor that only the chase camera sees, besides its spawns. */
const CHASE_VIEWS = 4;

export interface CameraShot {
  name: string;
  png: Buffer;
  /** From 0 to 255. */
  medianBrightness: number;
  frame: State['frame'];
}

interface Standpoint {
  name: string;
  spawn: Spawn;
  /** The fixed camera that should have the player there. With none, it is the chase camera. */
  camera?: string;
}

/**
 * The real game through every camera of every level, with the player standing in the middle of its zone.
 * It throws on a picture that is not the one named: a draft, a cutscene or another camera's.
 */
export async function* cameraShots(browser: Browser, path = CAMPAIGN_FOLDER): AsyncGenerator<CameraShot> {
  const folder = await GameFolder.open(folderHost(path));
  const { url, server } = await serve(path, 0);
  const page = await browser.newPage({ viewport: VIEWPORT });
  page.setDefaultTimeout(PATIENCE_MILLISECONDS);
  try {
    for (const id of levelIdsIn(await listFiles(path))) {
      const level = await folder.level(id);
      const written = parseJson(level.file, await mustRead(folder.host, level.file)) as object;
      for (const standpoint of standpoints(level)) {
        const json = staged(written, level.plan, standpoint.spawn);
        await page.route(`**/${encodeURIComponent(id)}.level.json`, (route) => route.fulfill({ json }), { times: 1 });
        await page.goto(`${url}?manual&level=${encodeURIComponent(id)}`);
        yield await shoot(page, level, standpoint);
      }
    }
  } finally {
    await page.close();
    server.close();
  }
}

/** The file's own keys are kept as they are written, or its built file would count as stale. No script runs. */
const staged = (written: object, plan: LevelPlan, spawn: Spawn): object => ({
  ...written,
  spawns: { default: spawn },
  water: tideFor(plan, spawn),
  // A mesh's own triggers give way only to rows of the same id.
  triggers: plan.triggers.map(({ id }) => ({ id, actions: [] })),
});

async function shoot(page: Page, level: LoadedLevel, standpoint: Standpoint): Promise<CameraShot> {
  await page.evaluate('lowwater.step(2)');
  const state = await page.evaluate<State>('lowwater.state()');
  const fault = faultIn(state, level, standpoint);
  if (fault) throw new InputError(level.file, `the view "${standpoint.name}" ${fault}`);
  const png = await page.screenshot({ animations: 'disabled' });
  const lumas = (await sharp(png).greyscale().raw().toBuffer()).sort();
  return {
    name: `${level.id}: ${standpoint.name}`,
    png,
    medianBrightness: lumas[lumas.length >> 1],
    frame: state.frame,
  };
}

function faultIn({ scene, shot }: State, { plan, built }: LoadedLevel, { camera }: Standpoint): string | undefined {
  const isMeshAlone = plan.mesh !== undefined && built === undefined;
  if (scene !== 'play' || !shot) return `shows the ${scene} screen`;
  if (!shot.isBuilt && !isMeshAlone) return 'shows an unlit draft; run "lowwater build"';
  if (shot.isCutscene) return 'shows a cutscene';
  return shot.camera === camera ? undefined : `is seen by ${shot.camera ?? 'the chase camera'}`;
}

function standpoints({ plan, parts }: LoadedLevel): Standpoint[] {
  const floor = [...survey(plan, parts).reached].map(({ position }) => position);
  const seenBy = (id?: string): Vec3[] =>
    floor.filter((feet) => chooseCamera(plan.cameras, feet, undefined)?.id === id);
  const facingFrom = (position: Vec3, toward: Vec3): Spawn => ({
    position,
    facing: degrees(headingTo(position, toward)),
  });

  const fixed = plan.cameras.flatMap(({ id, position }) =>
    seenBy(id).length > 0 ? { name: id, camera: id, spawn: facingFrom(middleOf(seenBy(id)), position) } : [],
  );
  const open = seenBy(undefined);
  if (open.length === 0) return fixed;
  const spawns = Object.entries(plan.spawns)
    .map(([name, spawn]) => ({ name, spawn }))
    .filter(({ spawn }) => !chooseCamera(plan.cameras, spawn.position, undefined));
  const spread = Array.from({ length: CHASE_VIEWS }, (_, view) => {
    const part = open.slice((view * open.length) / CHASE_VIEWS, ((view + 1) * open.length) / CHASE_VIEWS + 1);
    return { name: `chase ${view + 1}`, spawn: facingFrom(middleOf(part), open[view % 2 === 0 ? open.length - 1 : 0]) };
  });
  return [...fixed, ...spawns, ...spread];
}

/** The level's water, held at the highest that lets the player stand there. */
function tideFor(plan: LevelPlan, { position }: Spawn): WaterPlan | undefined {
  if (!plan.water) return undefined;
  const heights = waterHeightsOf(plan).filter((height) => height !== null);
  const wadeable = heights.filter((height) => waterOver(plan, height, position) <= WAIST_HEIGHT);
  return { ...plan.water, height: Math.max(Math.min(...heights), ...wadeable), tides: [] };
}

function middleOf(points: Vec3[]): Vec3 {
  const mean = scale(points.reduce(add), 1 / points.length);
  return points.reduce((nearest, point) => (distance(point, mean) < distance(nearest, mean) ? point : nearest));
}
