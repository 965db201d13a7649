import { readdirSync } from 'node:fs';
import { folderHost } from '../../src/cli/hosts';
import { GameFolder } from '../../src/project/GameFolder';

export const LEVELS = readdirSync('assets/levels').flatMap((file) => file.match(/^(.*)\.level\.json$/)?.[1] ?? []);
export const campaign = await GameFolder.open(folderHost('assets'));
