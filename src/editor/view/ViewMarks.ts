import { BODY_HEIGHT } from '../../depth/measures';
import { radians, turned } from '../../math/angle';
import { add, mix, raised, type Vec3 } from '../../math/vector';
import type { PiecePlan } from '../../schema/scenery';
import { depthIn, pixelIn } from '../../view/cameras/View';
import type { Stage } from '../../view/Stage';
import { shapeOfPiece } from '../model/pieceShapes';
import { apart, cornersOf, pointAt, shifted, type Spot } from '../model/places';
import type { Storey } from '../model/Storey';
import { coversStorey, type Thing } from '../model/things';
import { iconOf, inkOf } from '../plan/drawThings';
import { footprintOf, thingsOn } from '../plan/footprints';
import { INK, Pen } from '../plan/Pen';
import type { Session } from '../Session';
import type { ViewCamera } from './ViewCamera';

/** Metres in front of the lens at which a line is cut off. */
const NEAR = 0.1;
/** What the game does not draw. */
const UNSEEN_KINDS = ['spawn', 'camera', 'sound'];
const RADIANS_A_PIXEL = 0.006;
/** Pixels. */
const PICKING = { drag: 4, reach: 36 };
const WHEEL_NOTCH = 100;
const USUAL_HEIGHT = 0.5;

/** A clear sheet over the 3D view: it shows the cursor and the selection there, and takes the mouse. */
export class ViewMarks {
  readonly canvas = Object.assign(document.createElement('canvas'), { className: 'view-marks', tabIndex: -1 });
  private press: { last: Spot; moved: number } | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly session: Session,
    private readonly viewCamera: ViewCamera,
  ) {
    const { canvas } = this;
    canvas.addEventListener('pointerdown', ({ offsetX, offsetY, pointerId }) => {
      canvas.focus();
      canvas.setPointerCapture(pointerId);
      this.press = { last: [offsetX, offsetY], moved: 0 };
    });
    canvas.addEventListener('pointermove', ({ offsetX, offsetY }) => this.drag([offsetX, offsetY]));
    canvas.addEventListener('pointerup', () => this.release());
    canvas.addEventListener('pointercancel', () => (this.press = undefined));
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    canvas.addEventListener('wheel', ({ deltaY }) => viewCamera.zoomOut(deltaY / WHEEL_NOTCH), { passive: true });
  }

  /** After the stage has been aimed. */
  draw(): void {
    const { canvas, session, viewCamera } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((css) => Math.round(css * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext('2d');
    const { storey, selected, cursor, loaded, isFlying } = session;
    context?.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context?.clearRect(0, 0, width, height);
    if (!context || !storey || !loaded || isFlying) return;
    const pen = new Pen(context, 1);
    const cell = cornersOf({ low: cursor, high: shifted(cursor, [1, 1]) }).map((corner) =>
      pointAt(corner, viewCamera.feet[1]),
    );
    if (!viewCamera.camera) pen.lines(this.runsOf(ring(cell)), { colour: '#ffffff90' });
    for (const thing of viewCamera.isCutAway ? thingsOn(storey) : []) {
      const at = UNSEEN_KINDS.includes(thing.kind) && thing.position && this.pixelOf(thing.position);
      if (!at) continue;
      pen.disc(at, 9, '#070a0bb0');
      pen.icon(iconOf(thing, undefined), at, 13, inkOf(thing));
    }
    if (selected) pen.lines(this.runsOf(edgesOf(selected, storey)), { colour: INK.chosen, width: 1.5 });
  }

  private drag(pixel: Spot): void {
    const { press } = this;
    if (!press) return;
    press.moved += apart(press.last, pixel);
    this.viewCamera.drag((pixel[0] - press.last[0]) * RADIANS_A_PIXEL, (pixel[1] - press.last[1]) * RADIANS_A_PIXEL);
    press.last = pixel;
  }

  private release(): void {
    const { press, session } = this;
    this.press = undefined;
    if (!press || press.moved > PICKING.drag || session.isFlying || !session.storey) return;
    const misses = thingsOn(session.storey).flatMap((thing) => {
      const at = thing.position && this.pixelOf(raised(thing.position, middleOfHeights(heightsOf(thing))));
      return at && apart(at, press.last) < PICKING.reach ? [{ thing, miss: apart(at, press.last) }] : [];
    });
    session.select(misses.sort((a, b) => a.miss - b.miss).at(0)?.thing.path);
  }

  /** Nothing, for a point behind the lens. */
  private pixelOf(point: Vec3): Spot | undefined {
    const { viewpoint } = this.stage;
    const depth = depthIn(viewpoint, point);
    return depth < NEAR / 2 ? undefined : pixelIn(viewpoint, point, depth, this.canvas);
  }

  private runsOf(edges: Vec3[][]): Spot[][] {
    return edges.map(([a, b]) => {
      const [depthA, depthB] = [a, b].map((end) => depthIn(this.stage.viewpoint, end));
      const cut = mix(a, b, (NEAR - depthA) / (depthB - depthA));
      if (Math.max(depthA, depthB) < NEAR) return [];
      return [depthA < NEAR ? cut : a, depthB < NEAR ? cut : b].flatMap((end) => {
        const pixel = this.pixelOf(end);
        return pixel ? [pixel] : [];
      });
    });
  }
}

const ring = (corners: Vec3[]): Vec3[][] =>
  corners.map((corner, index) => [corner, corners[(index + 1) % corners.length]]);
const middleOfHeights = ([bottom, top]: number[]): number => (bottom + top) / 2;

/** From its position. */
function heightsOf({ kind, value }: Thing): number[] {
  const size = value.size as number[] | undefined;
  if (kind === 'piece') {
    const { low, high } = shapeOfPiece(value as PiecePlan);
    return [low[1], high[1]];
  }
  if (kind === 'decal') return value.on === 'wall' && size ? [-size[1] / 2, size[1] / 2] : [0, 0];
  if (kind === 'lamp') return [-USUAL_HEIGHT / 2, USUAL_HEIGHT / 2];
  return [0, size?.[1] ?? (kind === 'object' ? USUAL_HEIGHT : BODY_HEIGHT)];
}

function edgesOf(thing: Thing, storey: Storey): Vec3[][] {
  const { position, areas, kind, points } = thing;
  const zones = areas.filter((area) => coversStorey(area, storey));
  const outlines = zones.flatMap((area) => ring(cornersOf(area).map((corner) => pointAt(corner, storey.y))));
  if (kind === 'stairs') return [points.map(({ at }) => at)];
  if (!position || kind === 'camera') return outlines;
  const half = USUAL_HEIGHT / 2;
  const footprint = footprintOf(thing, storey) ?? {
    facing: 0,
    low: [-half, -half] as Spot,
    high: [half, half] as Spot,
  };
  const [bottom, top] = heightsOf(thing).map((y) =>
    cornersOf(footprint).map((corner) => add(position, turned(pointAt(corner, y), radians(footprint.facing)))),
  );
  return [...outlines, ...ring(bottom), ...ring(top), ...bottom.map((corner, index) => [corner, top[index]])];
}
