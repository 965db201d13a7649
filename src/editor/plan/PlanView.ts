import { CELL } from '../../depth/routes/Waypoints';
import type { Vec3 } from '../../math/vector';
import { isSamePath } from '../document/json';
import { middleOfCell, rectangleOf, shifted, spotOf, type Rectangle, type Spot } from '../model/places';
import { Storey } from '../model/Storey';
import { anchorOf, thingsOf } from '../model/things';
import type { Session } from '../Session';
import { untilStale, whenChanged } from '../tracked';
import type { Flight } from '../view/Flight';
import { DepthPicture } from './DepthPicture';
import { drawFloors, drawGrid, drawWalls } from './drawBuilding';
import { drawFurniture, drawMarks, drawSelection } from './drawThings';
import { INK, Pen } from './Pen';
import { PlanPointer } from './PlanPointer';
import { Viewport } from './Viewport';

/** Metres round the cursor that are shown of a level with nothing in it, and at most of a mesh. */
const FIRST_REACH = { empty: 5, mesh: 30 };
const WALL_KEYS: [string, Spot][] = [
  ['W', [0, -1]],
  ['D', [1, 0]],
  ['S', [0, 1]],
  ['A', [-1, 0]],
];
/** Pixels from the cursor's edge. */
const KEY_GAP = 11;

/** The level from above, one storey at a time. */
export class PlanView {
  readonly canvas = Object.assign(document.createElement('canvas'), { className: 'plan-canvas', tabIndex: 0 });
  readonly viewport = new Viewport();
  readonly pointer: PlanPointer;
  private isStale = true;
  private fitted: unknown;
  private followed: { cursor?: Spot; selection?: unknown } = {};
  /** The plan follows a flight, and then goes back to where it was. */
  private beforeFlight: Spot | undefined;
  private depth: DepthPicture | undefined;
  private readonly stopFollowing: () => void;
  /** Of what the last drawing read. */
  private stopWatching: (() => void) | undefined;

  constructor(
    private readonly session: Session,
    private readonly flight: Flight,
  ) {
    this.pointer = new PlanPointer(this.canvas, session, this.viewport, () => this.touch());
    // A sketch is of the files and the tool as they were when the pointer last moved.
    this.stopFollowing = whenChanged(
      () => [session.level, session.y, session.tool, session.choice],
      () => (this.pointer.sketch = undefined),
    );
  }

  dispose(): void {
    this.stopFollowing();
    this.stopWatching?.();
  }

  touch(): void {
    this.isStale = true;
  }

  zoomBy(factor: number): void {
    this.viewport.zoomBy(factor);
    this.touch();
  }

  fit(): void {
    this.fitted = undefined;
    this.touch();
  }

  /** Call it every frame. It draws only when something has changed. */
  draw(): void {
    const { canvas, viewport, session } = this;
    const size: Spot = [canvas.clientWidth, canvas.clientHeight];
    const context = canvas.getContext('2d', { alpha: false });
    const isResized = size.some((pixels, axis) => pixels !== viewport.size[axis]);
    if (!context || size[0] === 0 || !(this.isStale || isResized || session.isFlying)) return;
    this.isStale = false;
    viewport.size = size;
    this.stopWatching?.();
    this.stopWatching = untilStale(
      () => this.paint(context),
      () => this.touch(),
    );
  }

  private paint(context: CanvasRenderingContext2D): void {
    const { canvas, viewport, session } = this;
    this.follow();
    const [width, height] = viewport.size.map((pixels) => Math.round(pixels * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const [{ shown, zoom }, scale] = [viewport, viewport.zoom * devicePixelRatio];
    context.setTransform(scale, 0, 0, scale, -Math.round(shown.low[0] * scale), -Math.round(shown.low[1] * scale));
    const pen = new Pen(context, zoom);
    pen.fill({ low: shifted(shown.low, [-1, -1]), high: shifted(shown.high, [1, 1]) }, INK.paper);
    const { storey } = session;
    if (storey) this.drawStorey(pen, this.pointer.sketch?.storey ?? storey, shown);
  }

  /** A level is fitted when it opens, and a mesh again when it has loaded. After that the view keeps up with the cursor. */
  private follow(): void {
    const { session, viewport, followed } = this;
    const { cursor, selection, selected, level, loaded, isFlying } = session;
    const subject = [session.levelId, level.plan?.mesh !== undefined && loaded !== undefined].join();
    if (!isFlying && this.beforeFlight) viewport.middle = this.beforeFlight;
    this.beforeFlight = isFlying ? (this.beforeFlight ?? viewport.middle) : undefined;
    if (this.fitted !== subject) viewport.fit(this.extent());
    else if (isFlying) viewport.reveal(spotOf(this.flight.eye));
    else if (cursor !== followed.cursor) viewport.reveal(middleOfCell(cursor));
    else if (selection !== followed.selection && selected && !this.pointer.spot) {
      viewport.reveal(spotOf(anchorOf(selected) ?? cursor));
    }
    this.fitted = subject;
    this.followed = { cursor, selection };
  }

  private extent(): Rectangle {
    const { level, loaded, cursor } = this.session;
    const round = (reach: number): Spot[] => [-reach, reach].map((metres) => shifted(cursor, [metres, metres]));
    const rooms = level.plan?.grid?.rooms.flatMap(({ from, to }) => [from, to]) ?? [];
    if (rooms.length > 0) return rectangleOf(...rooms);
    if (!loaded) return rectangleOf(...round(FIRST_REACH.empty));
    const [low, high] = round(FIRST_REACH.mesh);
    const { soup } = loaded.map;
    return {
      low: spotOf(soup.low).map((value, axis) => Math.max(value, low[axis])) as Spot,
      high: spotOf(soup.high).map((value, axis) => Math.min(value, high[axis])) as Spot,
    };
  }

  private drawStorey(pen: Pen, storey: Storey, shown: Rectangle): void {
    const { session, pointer } = this;
    const { overlays, inspection } = session;
    const showsDepth = overlays.has('depth') || storey.plan.mesh !== undefined;
    if (showsDepth) pen.faded(overlays.has('depth') ? 1 : 0.6, () => this.drawDepth(pen, shown));
    else drawFloors(pen, storey, shown, session.pictures);
    drawGrid(pen, shown);
    if (!showsDepth) drawFurniture(pen, storey);
    pen.faded(showsDepth ? 0.35 : 1, () => drawWalls(pen, storey));
    if (overlays.has('reach')) drawPatches(pen, storey, inspection?.reached, `${INK.reach}58`);
    if (overlays.has('cameras')) drawPatches(pen, storey, inspection?.unseen, `${INK.fault}70`);
    this.drawCursor(pen);
    // What a mesh's own empties and cameras add is shown faintly, since it is changed in the mesh.
    if (storey.plan.mesh !== undefined && session.loaded) {
      const whole = new Storey(session.loaded.plan, storey.y);
      pen.faded(0.45, () => drawMarks(pen, whole, session.project.game.plan, overlays.has('cameras')));
    }
    drawMarks(pen, storey, session.project.game.plan, overlays.has('cameras'));
    for (const { position, file } of inspection?.findings ?? []) {
      if (position && file === session.level.file && storey.holdsHeight(position[1]))
        pen.icon('problem', shifted(spotOf(position), [14 / pen.zoom, -14 / pen.zoom]), 16, INK.fault);
    }
    const path = pointer.sketch?.path ?? session.selected?.path;
    const chosen = thingsOf(storey.plan).find((thing) => isSamePath(thing.path, path));
    if (chosen) drawSelection(pen, chosen, storey, session.tool === 'select');
    if (session.isFlying) this.drawFlier(pen);
  }

  private drawDepth(pen: Pen, shown: Rectangle): void {
    const { loaded, y } = this.session;
    if (!loaded) return;
    if (this.depth?.map !== loaded.map || this.depth.y !== y) this.depth = new DepthPicture(loaded.map, y);
    if (!this.depth.draw(pen, shown)) this.touch();
  }

  private drawCursor(pen: Pen): void {
    const { cursor, selection } = this.session;
    const cell = { low: cursor, high: shifted(cursor, [1, 1]) };
    pen.fill(cell, '#ffffff1a');
    pen.frame(cell, { colour: selection === 'cell' ? INK.chosen : '#ffffffa0', width: selection === 'cell' ? 2 : 1 });
    if (selection !== 'cell') return;
    const reach = 0.5 + KEY_GAP / pen.zoom;
    for (const [key, [x, z]] of WALL_KEYS)
      pen.label(key, shifted(middleOfCell(cursor), [x * reach, z * reach]), INK.chosen);
  }

  private drawFlier(pen: Pen): void {
    const { eye, facing } = this.flight;
    const reach = 34 / pen.zoom;
    pen.turned(spotOf(eye), facing, () =>
      pen.shape(
        [
          [0, 0],
          [-reach * 0.8, reach],
          [reach * 0.8, reach],
        ],
        '#ffffff40',
      ),
    );
    pen.disc(spotOf(eye), 5, INK.cursor, { colour: INK.outline });
  }
}

/** One square of the route grid for each point. */
function drawPatches(pen: Pen, storey: Storey, points: Vec3[] | undefined, colour: string): void {
  for (const point of points ?? []) {
    if (!storey.holdsHeight(point[1])) continue;
    const low = spotOf(point).map((metres) => Math.floor(metres / CELL) * CELL) as Spot;
    pen.fill({ low, high: shifted(low, [CELL * 0.9, CELL * 0.9]) }, colour);
  }
}
