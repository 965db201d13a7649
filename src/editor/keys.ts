// The editor's keyboard. Keys are read by position, so they are in the same places on any layout.
import { DRAFT, FINAL } from '../light/levels/model';
import * as commands from './commands';
import type { Editor } from './Editor';
import type { CellPart } from './model/cellEdits';
import { middleOfCell, type Spot } from './model/places';
import type { ToolName } from './tools';
import { Flight } from './view/Flight';
import { leaveCamera, moveCameraHere, toggleFlight } from './view/flying';

type Keys = Record<string, ((editor: Editor, event: KeyboardEvent) => void) | undefined>;

/** By digit. */
export const TOOL_KEYS: readonly ToolName[] = [
  'ending',
  'room',
  'door',
  'window',
  'prop',
  'light',
  'pickup',
  'enemy',
  'teleporter',
  'camera',
];

const ARROWS: Record<string, Spot> = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };
const PARTS: Record<string, CellPart> = {
  KeyW: 'north',
  KeyD: 'east',
  KeyS: 'south',
  KeyA: 'west',
  KeyF: 'floor',
  KeyC: 'ceiling',
};
/** Degrees, metres, and times. */
const STEP = { turn: 15, quarter: 90, rise: 0.1, zoom: 1.25 };

const keysFor = <Value>(
  table: Record<string, Value>,
  act: (editor: Editor, value: Value, event: KeyboardEvent) => void,
): Keys =>
  Object.fromEntries(
    Object.entries(table).map(([code, value]) => [code, (editor, event) => act(editor, value, event)]),
  );

const ANYWHERE: Keys = { KeyP: (editor) => editor.play(), KeyV: toggleFlight };

const IN_FLIGHT: Keys = {
  ...ANYWHERE,
  Escape: toggleFlight,
  KeyC: leaveCamera,
  Enter: leaveCamera,
  KeyM: moveCameraHere,
};

const ON_PLAN: Keys = {
  ...ANYWHERE,
  ...keysFor(ARROWS, ({ session }, by, { shiftKey }) => (shiftKey ? commands.nudge : commands.walkCursor)(session, by)),
  ...keysFor(PARTS, ({ session }, part) => commands.toggleAtCursor(session, part)),
  ...keysFor(Object.fromEntries(TOOL_KEYS.map((tool, digit) => [`Digit${digit}`, tool])), ({ session }, tool) =>
    commands.chooseTool(session, tool),
  ),
  ...keysFor({ PageUp: 1, PageDown: -1 } as const, ({ session }, way) => commands.climb(session, way)),
  ...keysFor({ KeyE: STEP.rise, KeyQ: -STEP.rise }, ({ session }, metres) => commands.raiseSelected(session, metres)),
  ...keysFor({ Equal: STEP.zoom, Minus: 1 / STEP.zoom }, ({ plan }, factor) => plan.zoomBy(factor)),
  KeyR: ({ session }, { shiftKey }) => commands.turnSelected(session, shiftKey ? STEP.turn : STEP.quarter),
  KeyL: ({ session, lightBaker }, { shiftKey }) => void lightBaker.light(session.levelId, shiftKey ? FINAL : DRAFT),
  Delete: ({ session }) => commands.removeSelected(session),
  Backspace: ({ session }) => commands.removeSelected(session),
  Home: ({ plan }) => plan.fit(),
  Enter: ({ session }) => commands.useTool(session, middleOfCell(session.cursor), middleOfCell(session.cursor)),
  Escape: ({ session, plan }) =>
    plan.pointer.cancel() || session.set(session.tool === 'select' ? { selection: undefined } : { tool: 'select' }),
};

/** By letter, as in every other program. */
const WITH_CONTROL: Keys = {
  z: ({ session }, { shiftKey }) => (shiftKey ? commands.redo : commands.undo)(session),
  y: ({ session }) => commands.redo(session),
  c: ({ session }) => commands.copySelected(session),
  v: ({ session, plan }) => commands.pasteAt(session, plan.pointer.spot ?? middleOfCell(session.cursor)),
  d: ({ session }) => commands.duplicateSelected(session),
  s: ({ publisher }) => void publisher.save(),
};

const letterOf = ({ key, code }: KeyboardEvent): string =>
  (/^[a-z]$/i.test(key) ? key : code.replace('Key', '')).toLowerCase();

/** Takes the keyboard until the signal. */
export function listenForKeys(editor: Editor, signal: AbortSignal): void {
  const {
    session,
    viewCamera: { flight },
  } = editor;
  let isByMouse = false;

  function press(event: KeyboardEvent): void {
    const target = event.target instanceof HTMLElement ? event.target : document.body;
    const hasControl = event.ctrlKey || event.metaKey;
    const isTyping = target.matches('textarea, select, input:not([type=checkbox], [type=color])');
    const isDone = event.code === 'Escape' || (event.code === 'Enter' && target.matches('input'));
    isByMouse = false;
    flight.isFast = event.shiftKey;
    if (event.altKey || target.closest('dialog')) return;
    if (isTyping && (isDone || (hasControl && letterOf(event) === 's'))) target.blur();
    if (isTyping && !(hasControl && (letterOf(event) === 's' || target.matches('select')))) return;
    if (event.code === 'Enter' && target.matches('button, summary')) return;
    const isSteering = session.isFlying && !hasControl && Flight.isKey(event.code);
    const act = hasControl ? WITH_CONTROL[letterOf(event)] : (session.isFlying ? IN_FLIGHT : ON_PLAN)[event.code];
    if (isSteering || act) event.preventDefault();
    if (isSteering) flight.held.add(event.code);
    else if (!event.repeat || !(event.code in ANYWHERE)) act?.(editor, event);
  }

  /** What was chosen with the mouse gives the keys back to the plan. */
  function letGo({ type, target }: Event): void {
    const control =
      target instanceof Element ? target.closest<HTMLElement>(type === 'change' ? 'select' : 'button') : null;
    if (isByMouse) control?.blur();
  }

  function release({ code, shiftKey }: KeyboardEvent): void {
    flight.held.delete(code);
    flight.isFast = shiftKey;
  }

  addEventListener('keydown', press, { signal });
  addEventListener('keyup', release, { signal });
  addEventListener('blur', () => flight.held.clear(), { signal });
  addEventListener('pointerdown', () => (isByMouse = true), { signal });
  for (const type of ['change', 'click']) addEventListener(type, letGo, { signal });
}
