import { GameFolder } from '../project/GameFolder';
import { RULES_VERSION } from '../schema/replay';
import { playReplay } from '../world/Playthrough';
import { readReplay } from '../world/readReplay';
import { report, type State } from '../world/report';
import { CAMPAIGN_FOLDER, readInput } from './files';
import { folderHost, gameFolderOf } from './hosts';

/** A replay of the present rules that ends on another hash fails the command, which still prints the state. */
export async function replay(file: string): Promise<State> {
  const bytes = await readInput(file);
  const folder = await GameFolder.open(folderHost(gameFolderOf(file) ?? CAMPAIGN_FOLDER));
  const recorded = readReplay(file, bytes, folder.game);
  const { rules = RULES_VERSION, hash } = recorded;
  const say = (message: string): void => console.error(`lowwater: ${file}: ${message}`);
  if (rules !== RULES_VERSION) say(`it was made under rules ${rules} and these are ${RULES_VERSION}, so it may drift`);
  const state = report(await playReplay(folder.game, recorded, (id) => folder.level(id)));
  if (hash === undefined || hash === state.hash) return state;
  if (rules === RULES_VERSION) process.exitCode = 1;
  say(`it ended on the hash ${state.hash}, but was recorded ending on ${hash}`);
  return state;
}
