import { facing, radians } from '../math/angle';
import { about } from '../math/quaternion';
import { raised, scale } from '../math/vector';
import type { Character } from './Character';
import { Eased } from './Eased';
import type { Skeleton } from './Skeleton';

/** Metres that the body is drawn back, so that its shoulders are where the rules have it. */
const DRAWN_BACK = 0.4;
/** A model with no clip to crawl by walks, pitched onto its face and raised by this many metres. */
const STAND_IN = { pitch: radians(82), lift: 0.12, drawnBack: 1 };

/** Lays a crawling body along the floor. */
export class Crawl {
  private readonly eased = new Eased(0.12);
  private readonly slope = new Eased(0.1);

  constructor(private readonly character: Character) {}

  /** For one that was crawling before it was first seen. */
  settle(): void {
    this.eased.jumpTo(1);
  }

  apply(skeleton: Skeleton, heading: number, slope: number, isCrawling: boolean): void {
    const share = this.eased.toward(Number(isCrawling));
    if (share === 0) return;
    const right = facing(heading - Math.PI / 2);
    const isMimed = !this.character.clip('crawl');
    if (isMimed) skeleton.turnAll(about(right, -STAND_IN.pitch * share));
    const back = scale(facing(heading), -share * (isMimed ? STAND_IN.drawnBack : DRAWN_BACK));
    skeleton.moveAll(raised(back, isMimed ? STAND_IN.lift * share : 0));
    skeleton.turnAll(about(right, share * Math.atan(this.slope.toward(slope))));
  }
}
