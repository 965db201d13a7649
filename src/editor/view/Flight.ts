import { degrees, directionOf, facing, radians } from '../../math/angle';
import { clamp } from '../../math/scalar';
import { TICK } from '../../math/time';
import { add, addScaled, flatDistance, raised, subtract, type Vec3 } from '../../math/vector';
import type { Shot } from '../../view/cameras/Shot';

/** Metres a second, and radians a second. */
const SPEED = { slow: 3, fast: 9, turn: 1.6 };
const STEEPEST = radians(85);
/** In degrees. */
const FOV = { least: 20, usual: 50, most: 100 };

/** For each key: ahead, to the left, up, turning left, and looking up. */
const KEYS: Record<string, number[] | undefined> = {
  KeyW: [1, 0, 0, 0, 0],
  KeyS: [-1, 0, 0, 0, 0],
  KeyA: [0, 1, 0, 0, 0],
  KeyD: [0, -1, 0, 0, 0],
  KeyE: [0, 0, 1, 0, 0],
  KeyQ: [0, 0, -1, 0, 0],
  ArrowLeft: [0, 0, 0, 1, 0],
  ArrowRight: [0, 0, 0, -1, 0],
  ArrowUp: [0, 0, 0, 0, 1],
  ArrowDown: [0, 0, 0, 0, -1],
};

/** A camera that goes where the keys say, and through walls. */
export class Flight {
  eye: Vec3 = [0, 0, 0];
  fov = FOV.usual;
  isFast = false;
  readonly held = new Set<string>();
  private heading = 0;
  private pitch = 0;

  static isKey = (code: string): boolean => code in KEYS;

  /** In degrees. */
  get facing(): number {
    return degrees(this.heading);
  }

  get shot(): Shot {
    const { eye, heading, pitch, fov } = this;
    return { eye, target: add(eye, directionOf(heading, pitch)), fov: radians(fov), roll: 0 };
  }

  takeOff({ eye, target, fov }: Shot): void {
    const [x, y, z] = subtract(target, eye);
    Object.assign(this, { eye, heading: Math.atan2(x, z), pitch: Math.atan2(y, flatDistance(eye, target)) });
    this.fov = Math.round(degrees(fov));
    this.held.clear();
  }

  /** In radians. */
  look(left: number, up: number): void {
    this.heading += left;
    this.pitch = clamp(this.pitch + up, -STEEPEST, STEEPEST);
  }

  widen(by: number): void {
    this.fov = clamp(this.fov + by, FOV.least, FOV.most);
  }

  tick(): void {
    const wish = (part: number): number =>
      [...this.held].reduce((sum, code) => sum + (KEYS[code]?.[part] ?? 0), 0) * TICK;
    const speed = this.isFast ? SPEED.fast : SPEED.slow;
    this.look(wish(3) * SPEED.turn, wish(4) * SPEED.turn);
    const ahead = addScaled(this.eye, directionOf(this.heading, this.pitch), wish(0) * speed);
    this.eye = raised(addScaled(ahead, facing(this.heading + Math.PI / 2), wish(1) * speed), wish(2) * speed);
  }
}
