import type { DepthMap } from '../../depth/DepthMap';
import { castRay } from '../../depth/ray';
import { facing } from '../../math/angle';
import { randomBetween, type RandomStream } from '../../math/random';
import { TICK, ticksIn } from '../../math/time';
import { addScaled, mix, raised, scale, type Vec3 } from '../../math/vector';
import { GRAVITY } from '../../systems/GravitySystem';
import type { Cards } from './Cards';

/** Sizes are metres, and larger than life so that they show. A shell waits for the pump. */
const KINDS = {
  brass: { colour: [0.95, 0.72, 0.25] as Vec3, halfLength: 0.022, halfWidth: 0.012, delay: 1 },
  shell: { colour: [0.75, 0.12, 0.08] as Vec3, halfLength: 0.042, halfWidth: 0.02, delay: ticksIn(0.5) },
};
/** Metres a second to the player's right and upward, the share kept by a bounce, and radians a tick. */
const THROW = { out: 1.3, up: 1.9, scatter: 0.3, bounce: 0.35, restsBelow: 0.7, spin: 0.45 };
const MOST_CASINGS = 24;
const LONGEST_FALL = ticksIn(3);

interface Casing {
  kind: (typeof KINDS)[keyof typeof KINDS];
  position: Vec3;
  velocity: Vec3;
  colour: Vec3;
  turn: number;
  age: number;
  rests: boolean;
}

/** Spent cases fly out of the player's gun, bounce, and stay where they stop. */
export class Casings {
  private readonly casings: Casing[] = [];

  constructor(
    private readonly map: DepthMap,
    private readonly chance: RandomStream,
  ) {}

  eject(name: keyof typeof KINDS, position: Vec3, heading: number, brightness: number): void {
    const kind = KINDS[name];
    const varied = (speed: number): number => speed + randomBetween(this.chance, -THROW.scatter, THROW.scatter);
    const velocity = raised(scale(facing(varied(heading - Math.PI / 2)), varied(THROW.out)), varied(THROW.up));
    const colour = scale(kind.colour, brightness);
    if (this.casings.length === MOST_CASINGS) this.casings.shift();
    this.casings.push({ kind, position, velocity, colour, turn: heading, age: -kind.delay, rests: false });
  }

  tick(): void {
    for (const casing of this.casings) if (!casing.rests && ++casing.age > 0) this.fly(casing);
  }

  draw(cards: Cards): void {
    for (const { kind, position, colour, turn, age, rests } of this.casings) {
      if (age < 0) continue;
      const along = raised(facing(turn), rests ? 0 : Math.sin(1.7 * turn));
      const [from, to] = [-1, 1].map((way) =>
        addScaled(raised(position, kind.halfWidth), along, way * kind.halfLength),
      );
      cards.line(from, to, kind.halfWidth, { shape: 'disc', colour, alpha: 1 });
    }
  }

  private fly(casing: Casing): void {
    const { position: from, velocity } = casing;
    velocity[1] -= GRAVITY * TICK;
    casing.turn += THROW.spin;
    const to = addScaled(from, velocity, TICK);
    const share = castRay(this.map, from, to);
    casing.position = share === 1 ? to : mix(from, to, 0.9 * share);
    casing.rests = casing.age > LONGEST_FALL;
    if (share === 1) return;
    const isFloor = castRay(this.map, from, [from[0], to[1], from[2]]) < 1;
    casing.rests ||= isFloor && -velocity[1] < THROW.restsBelow;
    const [x, y, z] = scale(velocity, THROW.bounce);
    casing.velocity = isFloor ? [x, -y, z] : [-x, velocity[1], -z];
  }
}
