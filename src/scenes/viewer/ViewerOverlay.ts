import type { Skeleton } from '../../animation/Skeleton';
import { NO_PARENT } from '../../formats/rigged';
import { directionOf, radians } from '../../math/angle';
import { clamp } from '../../math/scalar';
import { addScaled, type Vec3 } from '../../math/vector';
import { element } from '../../platform/element';
import type { Shot } from '../../view/cameras/Shot';
import { depthIn, pixelIn, type View } from '../../view/cameras/View';

const FOV = radians(35);
/** Radians for each pixel dragged, and the zoom for each that the wheel turns. */
const RATE = { drag: 0.008, wheel: 0.001 };
/** In sizes of the model. */
const AWAY = { least: 0.3, first: 1.9, most: 6 };
const STEEPEST = radians(85);
const INK = { bone: '#7fe0d0', chosen: '#e0b93a' };

/** A sheet over the picture. Dragging on it orbits the camera, and bones are drawn on it, so that nothing hides them. */
export class ViewerOverlay {
  readonly canvas = element('canvas', 'orbit');
  private heading = radians(30);
  private pitch = radians(10);
  private away = AWAY.first;

  constructor() {
    this.canvas.addEventListener('pointermove', ({ buttons, movementX, movementY }) => {
      if (buttons === 0) return;
      this.heading -= movementX * RATE.drag;
      this.pitch = clamp(this.pitch + movementY * RATE.drag, -STEEPEST, STEEPEST);
    });
    const zoom = ({ deltaY }: WheelEvent): void => {
      this.away = clamp(this.away * Math.exp(deltaY * RATE.wheel), AWAY.least, AWAY.most);
    };
    this.canvas.addEventListener('wheel', zoom, { passive: true });
  }

  shotOf(target: Vec3, size: number): Shot {
    const outward = directionOf(this.heading, this.pitch);
    return { eye: addScaled(target, outward, this.away * size), target, fov: FOV, roll: 0 };
  }

  /** With no skeleton it is wiped. */
  draw(view: View, skeleton: Skeleton | undefined, chosen: number): void {
    const { canvas } = this;
    const { clientWidth: width, clientHeight: height } = canvas;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const pen = canvas.getContext('2d');
    pen?.clearRect(0, 0, width, height);
    if (!pen || !skeleton) return;
    const onScreen = (bone: number): [x: number, y: number] => {
      const point = skeleton.positionOf(bone);
      return pixelIn(view, point, Math.max(0.01, depthIn(view, point)), canvas);
    };
    const { bones, joints } = skeleton.rig;
    const moving = new Set(joints.map(({ bone }) => bone));
    pen.lineWidth = 2;
    for (const bone of moving) {
      const { parent } = bones[bone];
      pen.strokeStyle = bone === chosen ? INK.chosen : INK.bone;
      pen.beginPath();
      pen.arc(...onScreen(bone), bone === chosen ? 7 : 2, 0, 2 * Math.PI);
      pen.moveTo(...onScreen(bone));
      if (parent !== NO_PARENT && moving.has(parent)) pen.lineTo(...onScreen(parent));
      pen.stroke();
    }
  }
}
