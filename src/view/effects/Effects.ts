import type { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import { CHEST_HEIGHT } from '../../actors/Actor';
import type { WorldEvent } from '../../actors/events';
import type { World } from '../../actors/World';
import { CUBE_LENGTH } from '../../formats/probes';
import { facing } from '../../math/angle';
import { lumaOf } from '../../math/colour';
import { randomStream } from '../../math/random';
import { addScaled, length, mix, normalise, raised, scale, subtract, UP, type Vec3 } from '../../math/vector';
import type { Weapon } from '../../schema/combat';
import type { Lamp } from '../../schema/lighting';
import type { ActorsView } from '../ActorsView';
import type { Scenery } from '../Scenery';
import type { Stage } from '../Stage';
import { PaneBatch } from '../translucent/PaneBatch';
import type { Pane } from '../translucent/panes';
import { BURSTS } from './bursts';
import { Cards } from './Cards';
import { Casings } from './Casings';
import { Flames } from './Flames';
import { Gunfire } from './Gunfire';
import { drawLamps } from './lamps';
import { mistPanes } from './mist';
import { Particles, type Burst } from './Particles';
import { drawRain } from './rain';
import { groundObjects } from './shadows';
import { Stains } from './Stains';
import { mirroredLamps, waterPane } from './water';
import { Wounds } from './Wounds';

const UPWARD_FACE = 6;
/** The least light that particles are given, so that a hit reads in the dark. */
const DIMMEST = 0.6;
/** The share of the way from the player's chest to the muzzle at which a case comes out. */
const BREECH = 0.6;
/** A pickup catches the light now and then, or it would be missed. The glint is as large on screen from anywhere. */
const GLINT = { seconds: 2.2, radiusPerMetre: 0.04, height: 0.08, towardEye: 0.3, least: 0.45 };

/** All that is drawn over a level's solid surfaces. It hears events, and has a random stream of its own. */
export class Effects {
  private readonly chance = randomStream(1987);
  private readonly particles = new Particles(this.chance);
  private readonly gunfire = new Gunfire(this.chance);
  private readonly stains: Stains;
  private readonly casings: Casings;
  private readonly flames: Flames;
  private readonly wounds: Wounds;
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
    this.casings = new Casings(world.place.map, this.chance);
    this.flames = new Flames(world, actors, this.particles, this.chance);
    this.wounds = new Wounds(world, actors, this.stains, this.chance, (...how) => this.burst(...how));
  }

  tick(): void {
    this.particles.tick();
    this.gunfire.tick();
    for (const event of this.world.events) this.react(event);
    for (const part of [this.wounds, this.flames, this.casings, this.stains]) part.tick();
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
      this.casings.draw(inAir);
      this.wounds.draw(inAir, stage.viewpoint.eye);
      this.flames.draw(stage, inAir, seconds);
      this.gunfire.draw(inAir, stage);
      drawLamps(stage, inAir, this.lamps, seconds);
      drawRain(stage, inAir, map, plan.weather.rain, seconds);
      this.drawGlints(seconds);
    });
    const mist = mistPanes(stage, plan.weather.mist, this.actors.playerPlace.position[1], seconds);
    this.panes.draw([...this.scenery.panes, ...this.drawWater(), ...mist]);
  }

  dispose(): void {
    for (const batch of [this.inAir, this.onSurfaces, this.panes]) batch.dispose();
  }

  private get lamps(): Lamp[] {
    return this.scenery.isLit ? (this.world.place.plan.lighting?.lamps ?? []) : [];
  }

  private react(event: WorldEvent): void {
    const { world, actors } = this;
    switch (event.type) {
      case 'shot':
        if (event.weapon === undefined) return;
        return this.fire(world.game.weapons[event.weapon], event.position);
      case 'tracer':
        return this.gunfire.trace(event.from, event.to);
      case 'bulletHit': {
        if (event.struck === 'body') return;
        const hit = event.struck === 'level' ? this.stains.bulletHole(event.position, event.direction) : undefined;
        const back = hit?.normal ?? scale(event.direction, -1);
        return this.burst([BURSTS.sparks, BURSTS.dust], hit?.point ?? event.position, back);
      }
      case 'meleeHit':
        if (event.struck === 'body') return;
        return this.burst([BURSTS.sparks, BURSTS.dust], event.position, facing(actors.playerPlace.heading + Math.PI));
      case 'crateBroken':
        return this.burst([BURSTS.splinters, BURSTS.dust, BURSTS.dust], raised(event.position, 0.4), UP);
      default:
        return;
    }
  }

  private fire({ flash, casing }: Weapon, origin: Vec3): void {
    const muzzle = this.actors.muzzle();
    this.gunfire.fire(origin, muzzle, flash);
    for (let puff = 0; puff < flash; puff++) this.burst([BURSTS.smoke], muzzle, UP);
    if (casing === 'none') return;
    this.casings.eject(casing, mix(origin, muzzle, BREECH), this.world.player.heading, this.brightnessAt(origin));
  }

  private burst(bursts: Burst[], position: Vec3, direction: Vec3): void {
    const brightness = this.brightnessAt(position);
    for (const burst of bursts) this.particles.burst(burst, position, direction, brightness);
  }

  private brightnessAt(point: Vec3): number {
    return Math.max(DIMMEST, lumaOf(this.lightAt(point)));
  }

  /** On a surface that faces up. */
  private lightAt(point: Vec3): Vec3 {
    const { cube } = this;
    this.scenery.lightAt(point, cube);
    return scale([cube[UPWARD_FACE], cube[UPWARD_FACE + 1], cube[UPWARD_FACE + 2]], 2);
  }

  /** Tells the surfaces where the water is, and returns its own polygon. */
  private drawWater(): Pane[] {
    const { atmosphere, viewpoint } = this.stage;
    const { here, place, player } = this.world;
    const { water } = place.plan;
    if (!water || here.waterHeight === null) return [];
    const light = scale(this.lightAt(raised(player.position, CHEST_HEIGHT)), atmosphere.light);
    atmosphere.setWater(water, here.waterHeight, light);
    atmosphere.setMirroredLamps(mirroredLamps(place.map, this.lamps, here.waterHeight, viewpoint.eye));
    atmosphere.setWader(this.actors.playerPlace.position);
    return [waterPane(water, here.waterHeight, viewpoint.eye)];
  }

  private drawGlints(seconds: number): void {
    this.world.here.objects.forEach(({ behaviour, active, position }, index) => {
      if (behaviour !== 'pickup' || !active) return;
      const pulse = Math.max(0, Math.sin((2 * Math.PI * seconds) / GLINT.seconds + index)) ** 4;
      const strength = GLINT.least + (1 - GLINT.least) * pulse;
      const look = { shape: 'star', colour: [1, 0.95, 0.8] as Vec3, alpha: strength, glows: true } as const;
      const toEye = subtract(this.stage.viewpoint.eye, position);
      const centre = addScaled(raised(position, GLINT.height), normalise(toEye), GLINT.towardEye);
      this.inAir.facingCamera(centre, GLINT.radiusPerMetre * length(toEye) * (0.5 + 0.5 * strength), look);
    });
  }
}
