import { readdirSync } from 'node:fs';
import { folderHost } from '../../src/cli/hosts';
import { DepthMap } from '../../src/depth/DepthMap';
import { GameFolder } from '../../src/world/GameFolder';

export const LEVELS = readdirSync('assets/levels').flatMap((file) => file.match(/^(.*)\.level\.json$/)?.[1] ?? []);
export const campaign = await GameFolder.open(folderHost('assets'));

/** A world draws its doors into the map, so each world needs its own. */
export const freshLevel = (level) => ({ ...level, map: new DepthMap(level.parts, level.plan.step) });
