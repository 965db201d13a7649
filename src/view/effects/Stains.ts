import type { DepthMap } from '../../depth/DepthMap';
import { random, type RandomStream } from '../../math/random';
import { addScaled, raised, type Vec3 } from '../../math/vector';
import type { Cards, CardLook } from './Cards';
import { exactHit, type Hit } from './exactHit';

const MOST_STAINS = 96;
const SPILLS = {
  blood: { shape: 'splat', colour: [0.42, 0.07, 0.05], alpha: 0.95 },
  bile: { shape: 'splat', colour: [0.5, 0.66, 0.16], alpha: 0.9 },
  soot: { shape: 'splat', colour: [0.12, 0.11, 0.1], alpha: 0.9 },
} satisfies Record<string, CardLook>;
const BULLET_HOLE: CardLook = { shape: 'hole', colour: [0.08, 0.08, 0.08], alpha: 1 };
const HOLE_RADIUS = 0.06;
/** Metres that are searched for the true surface, round where the depth map puts it. */
const SEARCH = 0.4;

interface Stain extends Hit {
  look: CardLook;
  radius: number;
  /** Ticks since it was made, and until it has spread in full. */
  age: number;
  spreadTicks: number;
  isKept: boolean;
}

/** Blood and bullet marks. The oldest make way, but for those that are kept: a corpse's pool means something. */
export class Stains {
  private readonly stains: Stain[] = [];

  constructor(
    private readonly map: DepthMap,
    private readonly chance: RandomStream,
  ) {}

  /** Returns the surface that was marked. */
  bulletHole(position: Vec3, direction: Vec3): Hit | undefined {
    const hit = exactHit(this.map, addScaled(position, direction, -SEARCH / 8), direction, SEARCH);
    if (hit) this.add(hit, BULLET_HOLE, HOLE_RADIUS, 1);
    return hit;
  }

  spill(what: keyof typeof SPILLS, point: Vec3, radius: number, spreadTicks: number, isKept = false): void {
    const hit = exactHit(this.map, raised(point, SEARCH / 2), [0, -1, 0], SEARCH);
    if (hit) this.add(hit, SPILLS[what], radius, spreadTicks, isKept);
  }

  tick(): void {
    for (const stain of this.stains) stain.age++;
  }

  draw(cards: Cards): void {
    for (const { point, normal, radius, look, age, spreadTicks } of this.stains) {
      cards.onSurface(point, normal, radius * Math.sqrt(Math.min(1, age / spreadTicks)), look);
    }
  }

  private add(hit: Hit, look: CardLook, radius: number, spreadTicks: number, isKept = false): void {
    if (this.stains.length === MOST_STAINS) {
      const oldest = this.stains.findIndex((stain) => !stain.isKept);
      this.stains.splice(Math.max(0, oldest), 1);
    }
    this.stains.push({
      ...hit,
      look: { ...look, seed: 100 * random(this.chance) },
      radius,
      age: 0,
      spreadTicks,
      isKept,
    });
  }
}
