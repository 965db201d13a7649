import { clamp } from '../../math/scalar';
import { holds, middleOf, type Rectangle, type Spot } from '../model/places';

/** Pixels a metre. */
const ZOOM = { least: 1, first: 44, most: 240 };
/** Pixels left round what is fitted. */
const MARGIN = 48;

/** Which part of the level the plan shows. */
export class Viewport {
  middle: Spot = [0, 0];
  zoom = ZOOM.first;
  /** In CSS pixels. */
  size: Spot = [1, 1];

  get shown(): Rectangle {
    return { low: this.spotAt([0, 0]), high: this.spotAt(this.size) };
  }

  spotAt(pixel: Spot): Spot {
    return pixel.map((value, axis) => this.middle[axis] + (value - this.size[axis] / 2) / this.zoom) as Spot;
  }

  pan(pixels: Spot): void {
    this.middle = this.middle.map((value, axis) => value - pixels[axis] / this.zoom) as Spot;
  }

  /** What is under `pixel` stays there. */
  zoomBy(factor: number, pixel: Spot = [this.size[0] / 2, this.size[1] / 2]): void {
    const before = this.spotAt(pixel);
    this.zoom = clamp(this.zoom * factor, ZOOM.least, ZOOM.most);
    const after = this.spotAt(pixel);
    this.middle = this.middle.map((value, axis) => value + before[axis] - after[axis]) as Spot;
  }

  /** A small level is shown no larger than leaves room to build beside it. */
  fit(extent: Rectangle): void {
    const zooms = this.size.map((pixels, axis) => (pixels - 2 * MARGIN) / (extent.high[axis] - extent.low[axis]));
    this.zoom = clamp(Math.min(...zooms), ZOOM.least, ZOOM.first);
    this.middle = middleOf(extent);
  }

  /** Scrolls as little as brings a spot into view. */
  reveal(spot: Spot): void {
    const margin = Math.min(MARGIN, ...this.size.map((pixels) => pixels / 4)) / this.zoom;
    const { low, high } = this.shown;
    if (holds({ low, high }, spot, -margin)) return;
    const overshoot = (axis: number): number => spot[axis] - clamp(spot[axis], low[axis] + margin, high[axis] - margin);
    this.middle = [this.middle[0] + overshoot(0), this.middle[1] + overshoot(1)];
  }
}
