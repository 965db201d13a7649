import { readJson } from '../formats/json';
import { GameFolder } from '../world/GameFolder';
import { playReplay } from '../world/Playthrough';
import { report, type State } from '../world/report';
import { replay as replaySchema, RULES_VERSION } from '../world/schema/replay';
import { CAMPAIGN_FOLDER, readInput } from './files';
import { folderHost, gameFolderOf } from './hosts';

export async function replay(file: string): Promise<State> {
  const recorded = readJson(file, await readInput(file), replaySchema);
  if (recorded.rules !== undefined && recorded.rules !== RULES_VERSION) {
    console.error(
      `lowwater: ${file}: it was made under rules ${recorded.rules} and these are ${RULES_VERSION}, so it may drift`,
    );
  }
  const folder = await GameFolder.open(folderHost(gameFolderOf(file) ?? CAMPAIGN_FOLDER));
  const state = report(await playReplay(folder.game, recorded, (id) => folder.level(id)));
  if (recorded.hash !== undefined && recorded.hash !== state.hash) {
    console.error(
      `lowwater: ${file}: it did not end as it was recorded, so the rules or the levels have changed since`,
    );
  }
  return state;
}
