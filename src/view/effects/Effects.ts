import type { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import { CHEST_HEIGHT } from '../../actors/Actor';
import { surfaceUnder } from '../../depth/floors';
import { CUBE_LENGTH } from '../../light/probes';
import { randomBetween, randomStream } from '../../math/random';
import { add, addScaled, length, normalise, raised, scale, subtract, type Vec3 } from '../../math/vector';
import type { WorldEvent } from '../../world/events';
import { ticksIn } from '../../world/time';
import type { World } from '../../world/World';
import type { ActorsView } from '../ActorsView';
import { UP } from '../animation/affine';
import { lumaOf } from '../colours';
import type { Scenery } from '../Scenery';
import type { Stage } from '../Stage';
import { PaneBatch } from '../translucent/PaneBatch';
import { Cards } from './Cards';
import { Gunfire } from './Gunfire';
import { drawLamps } from './lamps';
import { mistPanes } from './mist';
import { BURSTS, Particles, type Burst } from './Particles';
import { drawRain } from './rain';
import { groundObjects } from './shadows';
import { Stains } from './Stains';
import { waterPane } from './water';

const UPWARD_FACE = 6;
const BLOOD = { drops: 0.16, scatter: 0.35, dropTicks: ticksIn(0.4), pool: 0.8, poolTicks: ticksIn(6) };
/** A pickup catches the light now and then, or it would be missed. The glint is as large on screen from anywhere. */
const GLINT = { seconds: 2.2, radiusPerMetre: 0.04, height: 0.08, towardEye: 0.3, least: 0.45 };

/** All that is drawn over a level's solid surfaces. It hears events, and has a random stream of its own. */
export class Effects {
  private readonly chance = randomStream(1987);
  private readonly particles = new Particles(this.chance);
  private readonly gunfire = new Gunfire(this.chance);
  private readonly stains: Stains;
  private readonly inAir: Cards;
  private readonly onSurfaces: Cards;
  private readonly panes: PaneBatch;
  private readonly cube = new Float32Array(CUBE_LENGTH);

  constructor(
    private readonly stage: Stage,
    private readonly world: World,
    private readonly scenery: Scenery,
    private readonly actors: ActorsView,
    parent: TransformNode,
  ) {
    this.stains = new Stains(world.place.map, this.chance);
    this.inAir = new Cards(stage, parent, 'particles');
    this.onSurfaces = new Cards(stage, parent, 'stains');
    this.panes = new PaneBatch(stage, parent, scenery.panes);
    for (const { state, position } of world.here.enemies)
      if (state === 'dead') this.stains.bloodOnFloor(position, BLOOD.pool, 1);
  }

  tick(): void {
    this.particles.tick();
    this.gunfire.tick();
    for (const event of this.world.events) this.react(event);
    this.stains.tick();
  }

  draw(seconds: number): void {
    const { stage, inAir, onSurfaces, world } = this;
    const { plan, map } = world.place;
    onSurfaces.draw(() => {
      this.stains.draw(onSurfaces);
      this.actors.drawShadows(onSurfaces);
      groundObjects(onSurfaces, world.here.objects);
    });
    inAir.draw(() => {
      this.particles.draw(inAir);
      this.gunfire.draw(inAir, stage.atmosphere);
      drawLamps(stage, inAir, this.scenery.isLit ? (plan.lighting?.lamps ?? []) : [], seconds);
      drawRain(stage, inAir, map, plan.weather.rain, seconds);
      this.drawGlints(seconds);
    });
    const { waterHeight } = world.here;
    const water = plan.water && waterHeight !== null ? [waterPane(plan.water, waterHeight, stage.viewpoint.eye)] : [];
    stage.atmosphere.setWaterLight(this.lightAt(raised(world.player.position, CHEST_HEIGHT)));
    const mist = mistPanes(stage, plan.weather.mist, this.actors.playerPlace.position[1], seconds);
    this.panes.draw([...this.scenery.panes, ...water, ...mist]);
  }

  dispose(): void {
    for (const batch of [this.inAir, this.onSurfaces, this.panes]) batch.dispose();
  }

  private react(event: WorldEvent): void {
    const { world, stains } = this;
    switch (event.type) {
      case 'shot': {
        const muzzle = event.owner === world.player.id ? this.actors.muzzle() : event.position;
        this.gunfire.fire(event.position, muzzle);
        return this.burst([BURSTS.smoke], muzzle, UP);
      }
      case 'tracer':
        return this.gunfire.trace(event.from, event.to);
      case 'bulletHit': {
        const back = scale(event.direction, -1);
        if (event.struck === 'body') return this.bleed(event.position, back);
        const hit = event.struck === 'level' ? stains.bulletHole(event.position, event.direction) : undefined;
        return this.burst([BURSTS.sparks, BURSTS.dust], hit?.point ?? event.position, hit?.normal ?? back);
      }
      case 'playerHurt':
        return this.bleed(raised(world.player.position, CHEST_HEIGHT), UP);
      case 'crateBroken':
        return this.burst([BURSTS.splinters, BURSTS.dust, BURSTS.dust], raised(event.position, 0.4), UP);
      case 'enemyDied': {
        const enemy = world.here.enemies.find(({ id }) => id === event.id);
        if (enemy) stains.bloodOnFloor(enemy.position, BLOOD.pool, BLOOD.poolTicks);
      }
    }
  }

  private bleed(wound: Vec3, direction: Vec3): void {
    this.burst([BURSTS.blood, BURSTS.bloodMist], wound, direction);
    const scattered = (): number => randomBetween(this.chance, -BLOOD.scatter, BLOOD.scatter);
    const [x, y, z] = add(wound, [scattered(), 0, scattered()]);
    const floor = surfaceUnder(this.world.place.map, [x, y, z], 0);
    if (Number.isFinite(floor)) this.stains.bloodOnFloor([x, floor, z], BLOOD.drops, BLOOD.dropTicks);
  }

  private burst(bursts: Burst[], position: Vec3, direction: Vec3): void {
    const brightness = Math.max(0.6, lumaOf(this.lightAt(position)));
    for (const burst of bursts) this.particles.burst(burst, position, direction, brightness);
  }

  /** On a surface that faces up. */
  private lightAt(point: Vec3): Vec3 {
    const { cube } = this;
    this.scenery.lightAt(point, cube);
    return scale([cube[UPWARD_FACE], cube[UPWARD_FACE + 1], cube[UPWARD_FACE + 2]], 2);
  }

  private drawGlints(seconds: number): void {
    this.world.here.objects.forEach(({ type, active, position }, index) => {
      if (type !== 'pickup' || !active) return;
      const pulse = Math.max(0, Math.sin((2 * Math.PI * seconds) / GLINT.seconds + index)) ** 4;
      const strength = GLINT.least + (1 - GLINT.least) * pulse;
      const look = { shape: 'star', colour: [1, 0.95, 0.8] as Vec3, alpha: strength, glows: true } as const;
      const toEye = subtract(this.stage.viewpoint.eye, position);
      const centre = addScaled(raised(position, GLINT.height), normalise(toEye), GLINT.towardEye);
      this.inAir.facingCamera(centre, GLINT.radiusPerMetre * length(toEye) * (0.5 + 0.5 * strength), look);
    });
  }
}
