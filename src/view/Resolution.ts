export type PictureMode = 'retro' | 'clean';

/** The canvas's size, and how many times finer than that the scene is drawn. */
export interface Sizes {
  width: number;
  height: number;
  oversampling: number;
}

const RETRO_HEIGHT = 360;
/** For each step down in quality. Retro first gives up its smoothing, and only then its pixels. */
const STEPS: Record<PictureMode, { scale: number; oversampling: number }[]> = {
  retro: [
    { scale: 1, oversampling: 2 },
    { scale: 1, oversampling: 1.5 },
    { scale: 1, oversampling: 1 },
    { scale: 0.75, oversampling: 1 },
  ],
  clean: [1, 0.75, 0.5, 0.35].map((scale) => ({ scale, oversampling: 1 })),
};
const LOWEST = STEPS.retro.length - 1;

/** Seconds. The median of a window is judged, so that one stall, such as a load, changes nothing. */
const WINDOW_SECONDS = 1.5;
const LEAST_FRAMES = 5;
const SLOW_FRAME = 1 / 40;
const QUICK_FRAME = 1 / 57;
const FIRST_PATIENCE = 4;

/** Lowers the resolution on a slow device, and tries a higher one again ever more rarely. */
export class Resolution {
  private step = 0;
  private frames: number[] = [];
  private elapsed = 0;
  private quickWindows = 0;
  private patience = FIRST_PATIENCE;

  noteFrame(seconds: number): void {
    this.frames.push(seconds);
    this.elapsed += seconds;
    if (this.elapsed < WINDOW_SECONDS || this.frames.length < LEAST_FRAMES) return;
    const median = this.frames.sort((a, b) => a - b)[this.frames.length >> 1];
    this.frames = [];
    this.elapsed = 0;
    this.quickWindows = median < QUICK_FRAME ? this.quickWindows + 1 : 0;
    if (median > SLOW_FRAME && this.step < LOWEST) {
      this.step++;
      this.patience *= 2;
    } else if (this.quickWindows >= this.patience && this.step > 0) {
      this.step--;
      this.quickWindows = 0;
    }
  }

  /** For a screen of so many device pixels. A retro pixel is a whole number of those, or the dither would beat. */
  sizesFor(picture: PictureMode, width: number, height: number): Sizes {
    const { scale, oversampling } = STEPS[picture][this.step];
    const pixel = picture === 'retro' ? Math.max(1, Math.round(height / (RETRO_HEIGHT * scale))) : 1 / scale;
    return {
      width: Math.max(1, Math.round(width / pixel)),
      height: Math.max(1, Math.round(height / pixel)),
      oversampling,
    };
  }
}
