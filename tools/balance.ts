// How a clumsy player fares, act by act: `npm run balance -- [DIFFICULTY] [SEEDS]`.
import { CAMPAIGN_FOLDER } from '../src/cli/files';
import { folderHost } from '../src/cli/hosts';
import { GameFolder } from '../src/project/GameFolder';
import { DIFFICULTY_NAMES } from '../src/schema/limits';
import { CLUMSY } from './bot/Fighter';
import { levelsOf, playCampaign, type ActResult } from './bot/playCampaign';

const [wanted = 'normal', seeds = '20'] = process.argv.slice(2);
const difficulty = DIFFICULTY_NAMES.find((name) => name === wanted);
if (!difficulty) throw new Error(`The difficulties are ${DIFFICULTY_NAMES.join(', ')}.`);

const folder = await GameFolder.open(folderHost(CAMPAIGN_FOLDER));
const load = levelsOf(folder);
const runs: ActResult[][] = [];
for (let seed = 1; seed <= Number(seeds); seed++) {
  const { acts } = await playCampaign(folder, { difficulty, seed, ending: 'low-water', skill: CLUMSY }, load);
  runs.push(acts);
  console.error(`seed ${seed}: deaths ${acts.map(({ deaths }) => deaths).join(', ')}`);
}

const rows = runs[0].map((first, act) => {
  const mean = (read: (result: ActResult) => number): number =>
    Number((runs.reduce((sum, run) => sum + read(run[act]), 0) / runs.length).toFixed(2));
  const figures = (['deaths', 'minutes', 'health', 'medicine'] as const).map((key) => [key, mean((each) => each[key])]);
  const guns = Object.keys(first.rounds).map((gun) => [gun, mean(({ rounds }) => rounds[gun])]);
  return Object.fromEntries([['act', act + 1], ...figures, ...guns]) as Record<string, number>;
});
console.table(rows);
