import { burnOf } from '../../actors/weapons';
import type { World } from '../../actors/World';
import { facing } from '../../math/angle';
import { random, type RandomStream } from '../../math/random';
import { ticksIn } from '../../math/time';
import { addScaled, distance, flatLength, mix, raised, UP, type Vec3 } from '../../math/vector';
import type { ActorsView } from '../ActorsView';
import type { Stage } from '../Stage';
import { BURSTS } from './bursts';
import type { Cards } from './Cards';
import type { Particles } from './Particles';

/** Its light is this for each square metre of the reach that the rules give it, and comes from a little above it. */
const LIGHT = { power: 0.085, lift: 0.55, bodyShare: 0.6, dyingTicks: ticksIn(2), waver: 0.16 };
const FLARE = { core: 0.16, halo: 0.75, colour: [1, 0.22, 0.16] as Vec3, white: [1, 0.85, 0.75] as Vec3 };
/** Flames start this many metres out from a body's middle, and this many ticks ahead of it, or they would trail behind. */
const GIRTH = 0.17;
const LEAD_TICKS = 8;
const SMOKE_EVERY_TICKS = 5;

interface Flame {
  position: Vec3;
  /** From 1 down to 0 as it dies. */
  strength: number;
  power: number;
  isFlare: boolean;
}

/** Flares, and the bodies that they set alight. */
export class Flames {
  private flames: Flame[] = [];

  constructor(
    private readonly world: World,
    private readonly actors: ActorsView,
    private readonly particles: Particles,
    private readonly chance: RandomStream,
  ) {}

  tick(): void {
    const { world, actors, particles, chance } = this;
    const smokes = world.tick % SMOKE_EVERY_TICKS === 0;
    this.flames = [];
    for (const { active, weapon, position, phase, lifetime } of world.bullets) {
      if (!active || !this.add(weapon, position, phase === 'flying' ? Infinity : lifetime, true)) continue;
      particles.burst(BURSTS.flareSpark, position, UP, 1);
      if (smokes || phase === 'flying') particles.burst(BURSTS.flareSmoke, position, UP, 1);
    }
    for (const enemy of world.here.enemies) {
      if (enemy.burning === 0) continue;
      const { head, trunk } = actors.pointsOn(enemy);
      const strength = this.add(enemy.burntBy, trunk, enemy.burning, false);
      const lead = flatLength(enemy.strideX, enemy.strideZ) * LEAD_TICKS;
      // From about its knees to its head, however it lies.
      for (const along of [random(chance), -1.1 * random(chance)]) {
        const onSkin = addScaled(mix(trunk, head, along), facing(2 * Math.PI * random(chance)), GIRTH);
        if (random(chance) < strength)
          particles.burst(BURSTS.flame, addScaled(onSkin, facing(enemy.heading), lead), UP, 1);
      }
      if (smokes) particles.burst(BURSTS.soot, head, UP, 1);
    }
  }

  draw({ atmosphere, viewpoint, comfort }: Stage, cards: Cards, seconds: number): void {
    const waver = comfort.reducedFlashing ? 1 : 1 + LIGHT.waver * Math.sin(13 * seconds) * Math.sin(5.3 * seconds);
    const lights = this.flames.map(({ position, power }) => ({
      position: raised(position, LIGHT.lift),
      power: power * waver,
    }));
    atmosphere.setFires(
      lights.sort((a, b) => distance(a.position, viewpoint.eye) - distance(b.position, viewpoint.eye)),
    );
    for (const { position, strength, isFlare } of this.flames) {
      const centre = raised(position, FLARE.core / 3);
      cards.facingCamera(centre, FLARE.halo * waver, {
        shape: 'glow',
        colour: FLARE.colour,
        alpha: strength,
        glows: true,
      });
      if (isFlare)
        cards.facingCamera(centre, FLARE.core, { shape: 'star', colour: FLARE.white, alpha: strength, glows: true });
    }
  }

  /** Returns its strength, which is 0 if the weapon makes no fire. */
  private add(weapon: string | null, position: Vec3, ticksLeft: number, isFlare: boolean): number {
    const fire = burnOf(this.world.game, weapon);
    if (!fire) return 0;
    const strength = Math.min(1, ticksLeft / LIGHT.dyingTicks);
    const power = strength * LIGHT.power * fire.lightReach ** 2 * (isFlare ? 1 : LIGHT.bodyShare);
    this.flames.push({ position, strength, power, isFlare });
    return strength;
  }
}
