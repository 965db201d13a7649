import { readFileSync } from 'node:fs';
import { library } from '../../library';
import { PIECES } from '../../library/pieces';
import { addLevel } from '../../src/editor/addLevel';
import { chooseTool, useTool } from '../../src/editor/commands';
import { isUnsaved, Workspace } from '../../src/editor/document/Workspace';
import { setKnownProps } from '../../src/editor/model/pieceShapes';
import { isSource, Project } from '../../src/editor/model/Project';
import { Session } from '../../src/editor/Session';
import { decoders } from '../../src/formats/decoders';
import { GameFolder } from '../../src/project/GameFolder';

setKnownProps(PIECES);

export const textOf = (bytes) => bytes && Buffer.from(bytes).toString();

/** A folder and a browser's storage, in memory. Each `open` is another tab, or the same one reloaded. */
export function computer(given = {}) {
  const files = new Map<string, Uint8Array>(
    Object.entries(given).map(([path, text]) => [path, Buffer.from(text as string)]),
  );
  const kept = new Map();
  const tabs = [];
  const disk = {
    list: async () => [...files.keys()],
    read: async (path) => files.get(path),
    write: async (path, bytes) => void files.set(path, bytes),
  };
  function open() {
    const shelf = {
      all: async () => new Map(kept),
      onOtherTab: undefined,
      keep(path, draft) {
        if (isUnsaved(draft)) kept.set(path, draft);
        else kept.delete(path);
        for (const tab of tabs) if (tab !== shelf) tab.onOtherTab(path, draft);
      },
    };
    tabs.push(shelf);
    return Workspace.open(disk, shelf, isSource);
  }
  return { files, kept, disk, open };
}

/** A session on the example's game.json: in one of the files given, or else in a new level of one 6 x 5 m room. */
export async function studio(levels = {}) {
  const machine = computer({ 'game.json': readFileSync('example/game.json'), ...levels });
  const session = new Session(new Project(await machine.open(), { decoders, library }));
  const [first] = session.project.levelIds;
  if (first) session.openLevel(first);
  else addLevel(session, 'Cellar', true);
  return {
    ...machine,
    session,
    plan: () => session.level.plan,
    text: () => textOf(session.project.workspace.held(session.level.file)),
    load: async () => (await GameFolder.open(session.project.host)).level(session.levelId),
    use(tool, from, to = from, choice = undefined) {
      chooseTool(session, tool);
      if (choice) session.choose(tool, choice);
      useTool(session, from, to);
      if (session.message?.isFault) throw new Error(session.message.text);
    },
  };
}
