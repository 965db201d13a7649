import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { WAIST_HEIGHT } from '../src/actors/Actor';
import { CAMPAIGN_FOLDER } from '../src/cli/files';
import { folderHost } from '../src/cli/hosts';
import { serve } from '../src/cli/serve';
import { degrees, headingTo } from '../src/math/angle';
import { add, distance, scale, type Vec3 } from '../src/math/vector';
import { waterOver } from '../src/systems/zones';
import { chooseCamera } from '../src/world/cameras';
import { GameFolder, type LoadedLevel } from '../src/world/GameFolder';
import type { State } from '../src/world/report';
import type { LevelPlan, Spawn } from '../src/world/schema/level';
import { survey } from '../src/world/survey';
import { waterHeightsOf } from '../src/world/Terrain';
import sharp from 'sharp';

const LEVEL_ENDING = '.level.json';
const VIEWPORT = { width: 1280, height: 720 };
/** Views of floor that only the chase camera sees, besides its spawns. */
const CHASE_VIEWS = 4;

export interface CameraShot {
  name: string;
  png: Buffer;
  /** From 0 to 255. */
  medianBrightness: number;
  frame: State['frame'];
}

/** The real game through every camera of every level, with the player standing in the middle of its zone. */
export async function* cameraShots(browser: Browser, path = CAMPAIGN_FOLDER): AsyncGenerator<CameraShot> {
  const folder = await GameFolder.open(folderHost(path));
  const files = (await readdir(join(path, 'levels'))).filter((file) => file.endsWith(LEVEL_ENDING)).sort();
  const { url, server } = await serve(path, 0);
  const page = await browser.newPage({ viewport: VIEWPORT });
  try {
    for (const file of files) {
      const level = await folder.level(file.slice(0, -LEVEL_ENDING.length));
      for (const [name, spawn] of standpoints(level)) {
        await page.route(
          `**/${encodeURIComponent(file)}`,
          (route) => route.fulfill({ json: { ...atTideFor(level.plan, spawn), spawns: { default: spawn } } }),
          { times: 1 },
        );
        await page.goto(`${url}?manual&level=${encodeURIComponent(level.id)}`);
        await page.evaluate('lowwater.step(2)');
        const png = await page.screenshot();
        const lumas = (await sharp(png).greyscale().raw().toBuffer()).sort();
        const { frame } = await page.evaluate<State>('lowwater.state()');
        yield { name: `${level.id}: ${name}`, png, medianBrightness: lumas[lumas.length >> 1], frame };
      }
    }
  } finally {
    await page.close();
    server.close();
  }
}

function standpoints({ plan, parts }: LoadedLevel): [string, Spawn][] {
  const floor = [...survey(plan, parts).reached].map(({ position }) => position);
  const seenBy = (id?: string): Vec3[] =>
    floor.filter((feet) => chooseCamera(plan.cameras, feet, undefined)?.id === id);
  const facingFrom = (position: Vec3, toward: Vec3): Spawn => ({
    position,
    facing: degrees(headingTo(position, toward)),
  });

  const fixed = plan.cameras.flatMap(({ id, position }): [string, Spawn][] =>
    seenBy(id).length > 0 ? [[id, facingFrom(middleOf(seenBy(id)), position)]] : [],
  );
  const open = seenBy(undefined);
  if (open.length === 0) return fixed;
  const spawns = Object.entries(plan.spawns).filter(
    ([, { position }]) => !chooseCamera(plan.cameras, position, undefined),
  );
  const spread = Array.from({ length: CHASE_VIEWS }, (_, view): [string, Spawn] => {
    const part = open.slice((view * open.length) / CHASE_VIEWS, ((view + 1) * open.length) / CHASE_VIEWS + 1);
    return [`chase ${view + 1}`, facingFrom(middleOf(part), open[view % 2 === 0 ? open.length - 1 : 0])];
  });
  return [...fixed, ...spawns, ...spread];
}

/** The level with its water held at the highest that lets her stand there. */
function atTideFor(plan: LevelPlan, { position }: Spawn): LevelPlan {
  if (!plan.water) return plan;
  const heights = waterHeightsOf(plan).filter((height) => height !== null);
  const wadeable = heights.filter((height) => waterOver(plan, height, position) <= WAIST_HEIGHT);
  return { ...plan, water: { ...plan.water, height: Math.max(Math.min(...heights), ...wadeable), tides: [] } };
}

function middleOf(points: Vec3[]): Vec3 {
  const mean = scale(points.reduce(add), 1 / points.length);
  return points.reduce((nearest, point) => (distance(point, mean) < distance(nearest, mean) ? point : nearest));
}
