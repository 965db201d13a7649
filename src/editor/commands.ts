// What keys and buttons do to a session.
import { GAME_FILE } from '../schema/game';
import type { Change } from './document/History';
import type { Path } from './document/json';
import { clip, move, paste, raise, remove, stepOf, turn } from './model/arrange';
import { togglePart, type CellPart, type CellPlace } from './model/cellEdits';
import type { EditContext } from './model/EditContext';
import { cellOf, middleOf, middleOfCell, pointAt, shifted, spotOf, type Spot } from './model/places';
import { levelIdOf } from './model/Project';
import { floorHeights, STOREY_HEIGHT } from './model/Storey';
import { anchorOf, type Thing } from './model/things';
import type { Session } from './Session';
import { phrase } from './text';
import { KIT_TOOLS, TOOLS, type ToolName } from './tools';
import { CAMERA } from './tools/playing';

/** After one use of any other, the maker wants to see to what it made. */
const REPEATING_TOOLS: readonly ToolName[] = ['room', 'window', 'prop', 'decal', 'light'];

const withSelected = (session: Session, change: (context: EditContext, thing: Thing) => void): void => {
  const { selected } = session;
  if (selected) session.edit((context) => change(context, selected));
};

export const hasGrid = ({ level }: Session): boolean => level.plan?.mesh === undefined;

export function chooseTool(session: Session, tool: ToolName): void {
  if (KIT_TOOLS.includes(tool) && !hasGrid(session)) session.say(phrase('refusal.mesh'), true);
  else session.set({ tool, isFlying: false });
}

export function useTool(session: Session, from: Spot, to: Spot): void {
  const { tool, choice } = session;
  if (tool === 'select') return;
  const path = session.edit((context) => TOOLS[tool].use(context, { from, to, choice }));
  if (!path) return;
  if (!REPEATING_TOOLS.includes(tool)) session.tool = 'select';
  session.select(path);
  const at = session.selected && anchorOf(session.selected);
  if (at && tool === 'room') session.set({ cursor: cellOf(spotOf(at)) });
}

/** The next drag on the plan becomes this zone of a camera. */
export function drawZone(session: Session, zone: Path): void {
  session.choose('cameraZone', JSON.stringify(zone));
  chooseTool(session, 'cameraZone');
}

export function walkCursor(session: Session, by: Spot): void {
  session.set({ cursor: shifted(session.cursor, by), selection: 'cell', tab: 'selection' });
}

/** In a split level, the cell under the cursor may be a little above or below the storey. */
export function cursorCell({ storey, cursor, y }: Session): CellPlace {
  return { at: cursor, y: storey?.cellAt(middleOfCell(cursor))?.span[0] ?? y };
}

export function toggleAtCursor(session: Session, part: CellPart): void {
  if (!hasGrid(session)) return session.say(phrase('refusal.mesh'), true);
  session.set({ selection: 'cell', tab: 'selection' });
  session.edit((context) => togglePart(context, cursorCell(session), part));
}

/** Past the last storey that there is, to where another would be. */
export function climb(session: Session, way: 1 | -1): void {
  const { storey, y, cursor } = session;
  if (!storey) return;
  const beyond = floorHeights(storey.plan).filter((height) => (height - y) * way > 0);
  const roof = storey.cellAt(middleOfCell(cursor))?.span[1];
  const fresh = way > 0 ? Math.min(roof ?? Infinity, y + STOREY_HEIGHT) : y - STOREY_HEIGHT;
  session.set({ y: beyond.at(way > 0 ? 0 : -1) ?? fresh, selection: undefined });
}

export const nudge = (session: Session, [across, down]: Spot): void =>
  withSelected(session, (context, thing) =>
    move(context, thing, [across * stepOf(thing, context), down * stepOf(thing, context)]),
  );

export const raiseSelected = (session: Session, metres: number): void =>
  withSelected(session, (context, thing) => raise(context, thing, metres));

export const turnSelected = (session: Session, degrees: number): void =>
  withSelected(session, (context, thing) => turn(context, thing, degrees));

/** A camera with no target pans to follow the player. One that ceases to is aimed at its zone. */
export const toggleFollowing = (session: Session): void =>
  withSelected(session, ({ levelFile, storey }, { path, value, areas }) => {
    const spot = middleOf(areas[0]);
    const aimed = pointAt(spot, storey.floorAt(spot) + CAMERA.targetHeight);
    levelFile.set([...path, 'target'], value.target === undefined ? aimed : undefined);
  });

export function removeSelected(session: Session): void {
  withSelected(session, (context, thing) => {
    remove(context, thing);
    session.selection = undefined;
  });
}

export function copySelected(session: Session): void {
  withSelected(session, (context, thing) => (session.clipping = clip(context, thing)));
}

export function pasteAt(session: Session, spot: Spot): void {
  const { clipping } = session;
  const path = clipping && session.edit((context) => paste(context, clipping, spot));
  if (path) session.select(path);
}

/** The copy goes beside it. */
export function duplicateSelected(session: Session): void {
  const { selected } = session;
  const area = selected?.position ? undefined : selected?.areas.at(0);
  const beside: Spot = [area ? area.high[0] - area.low[0] : 1, 0];
  const path =
    selected &&
    session.edit((context) => {
      const clipping = clip(context, selected);
      return paste(context, clipping, shifted(clipping.from, beside));
    });
  if (path) session.select(path);
}

export const undo = (session: Session): void => showChanges(session, session.project.workspace.undo());
export const redo = (session: Session): void => showChanges(session, session.project.workspace.redo());

/** Nothing is undone out of sight. */
function showChanges(session: Session, step: Change[]): void {
  const { levelIds } = session.project;
  const touched = step.flatMap(({ path }) => levelIdOf(path) ?? []).filter((id) => levelIds.includes(id));
  if (!levelIds.includes(session.levelId)) session.openLevel(touched.at(0) ?? levelIds.at(0) ?? '');
  else if (touched.length > 0 && !touched.includes(session.levelId)) session.openLevel(touched[0]);
  else session.set(step.length === 1 && step[0].path === GAME_FILE && !session.selected ? { tab: 'game' } : {});
}
