import { levelFileOf } from '../project/levels/paths';
import { GAME_FILE } from '../schema/game';
import { LEVEL_VERSION, levelPlan } from '../schema/level';
import { freeLevelId } from './model/fileNames';
import { Storey } from './model/Storey';
import type { Session } from './Session';
import { room } from './tools/building';
import type { Stroke } from './tools/Tool';

const EMPTY_LEVEL = levelPlan.parse({ version: LEVEL_VERSION });
const FIRST_ROOM: Stroke = { from: [0, 0], to: [6, 5], choice: 'parlour' };
const FIRST_SPAWN = { position: [1.5, 0, 2.5], facing: 90 };
/** So that no corner is quite black. */
const FIRST_AMBIENT = { colour: '#d0f3ff', power: 0.04 };

/** It has a lit room and a spawn, so that it can be played at once. */
export function addLevel(session: Session, title: string, isStart: boolean): void {
  const { project } = session;
  const id = freeLevelId(project, title);
  const { $schema } = session.level.written;
  const isMade = session.editFiles((edit) => {
    const game = project.game.plan;
    if (!game) throw new Error(project.game.fault);
    const [levelFile, gameFile] = [edit.json(levelFileOf(id)), edit.json(GAME_FILE)];
    edit.create(levelFileOf(id), { $schema, version: LEVEL_VERSION, title: title.trim() || undefined });
    room.use({ project, levelId: id, game, levelFile, gameFile, storey: new Storey(EMPTY_LEVEL, 0) }, FIRST_ROOM);
    levelFile.set(['lighting', 'ambient'], FIRST_AMBIENT);
    levelFile.set(['spawns', 'default'], FIRST_SPAWN);
    if (isStart) gameFile.set(['start', 'level'], id);
    if (isStart) gameFile.set(['start', 'spawn'], undefined);
    return true;
  });
  if (isMade) session.openLevel(id);
}
