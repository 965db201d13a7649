// Has the bot play the campaign, and keeps its commands. Run it after any change to the rules or the levels.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CAMPAIGN_FOLDER } from '../src/cli/files';
import { folderHost } from '../src/cli/hosts';
import { GameFolder } from '../src/project/GameFolder';
import { SURE } from './bot/Fighter';
import { playCampaign } from './bot/playCampaign';

const folder = await GameFolder.open(folderHost(CAMPAIGN_FOLDER));
const { playthrough, acts } = await playCampaign(folder, {
  difficulty: 'normal',
  seed: 1,
  ending: 'low-water',
  skill: SURE,
});
if (acts.some(({ deaths }) => deaths > 0)) throw new Error('The bot died, so its replay would begin from a save.');

await mkdir(join(CAMPAIGN_FOLDER, 'replays'), { recursive: true });
await writeFile(join(CAMPAIGN_FOLDER, 'replays/walkthrough.json'), `${JSON.stringify(playthrough.replay())}\n`);
console.table(acts.map(({ rounds, minutes, ...act }) => ({ minutes: minutes.toFixed(1), ...act, ...rounds })));
