import { CHEST_HEIGHT } from '../actors/Actor';
import { PLAYER } from '../actors/Player';
import type { World } from '../actors/World';
import { facing, turned } from '../math/angle';
import { hex, lumaOf } from '../math/colour';
import { lerp, smoothstep } from '../math/scalar';
import { TICK } from '../math/time';
import { add, raised, type Vec3 } from '../math/vector';
import type { LoadedLevel } from '../project/GameFolder';
import { modelsNeeded } from '../project/modelsNeeded';
import { ActorsView } from './ActorsView';
import { Shake } from './cameras/Shake';
import type { Shot } from './cameras/Shot';
import { Effects } from './effects/Effects';
import type { MechanismsView } from './mechanisms/MechanismsView';
import { loadMechanisms, mechanismsViewOf } from './mechanisms/onDemand';
import type { ModelLibrary } from './ModelLibrary';
import { ObjectsView } from './ObjectsView';
import { grainSeedAt } from './PostPass';
import { Scenery } from './Scenery';
import type { Stage } from './Stage';

/** For a level that names no fog: a breath of dark air indoors, and a haze that shows distance in a bare mesh. */
const AIR = { lit: { colour: '#0d1112', sight: 40 }, unlit: { colour: '#20262b', sight: 55 } };
/** The flashlight is clipped to the chest: within the player's radius, so that it never pokes through a wall. */
const TORCH = { mount: [0.1, CHEST_HEIGHT, 0.16] as Vec3, power: 4.2, restingPitch: -0.2, ease: 0.2 };
const FADE_IN_TICKS = 24;
/** How far a wound reddens the picture, and the share of that left a tick later. */
const PAIN = { most: 0.7, fade: 0.93 };
/** The share of the way that the lights go in a tick, when a script dims or raises them. */
const LIGHT_EASE = { sudden: 0.35, gentle: 0.03 };

/** Fetches all that a level needs drawn, and shows none of it yet. */
export async function loadScenery(
  stage: Stage,
  models: ModelLibrary,
  world: World,
  level: LoadedLevel,
): Promise<Scenery> {
  await Promise.all([models.load(modelsNeeded(world, level)), loadMechanisms(level.plan)]);
  return Scenery.load(stage, level);
}

/** One level of the world, on the stage. It reads the world and never writes to it. */
export class LevelView {
  readonly mechanisms: MechanismsView | undefined;
  private readonly actors: ActorsView;
  private readonly objects: ObjectsView;
  private readonly effects: Effects;
  private readonly shake = new Shake();
  private age = 0;
  private light: number;
  private pain = 0;
  private torchPitch = TORCH.restingPitch;

  constructor(
    private readonly stage: Stage,
    models: ModelLibrary,
    private readonly world: World,
    readonly scenery: Scenery,
    private readonly fadesIn: boolean,
  ) {
    this.light = world.here.light;
    this.actors = new ActorsView(stage, models, world, scenery);
    this.objects = new ObjectsView(models, scenery, scenery.root);
    this.mechanisms = mechanismsViewOf(stage, models, scenery, world);
    this.effects = new Effects(stage, world, scenery, this.actors, scenery.root);
  }

  tick(): void {
    const { player, events } = this.world;
    this.age++;
    this.pain = events.some(({ type }) => type === 'playerHurt') ? PAIN.most : this.pain * PAIN.fade;
    const pitch = player.state === 'aiming' ? player.aimHeight * PLAYER.aimPitch : TORCH.restingPitch;
    this.torchPitch = lerp(this.torchPitch, pitch, TORCH.ease);
    this.light = lerp(
      this.light,
      this.world.here.light,
      LIGHT_EASE[this.stage.comfort.reducedFlashing ? 'gentle' : 'sudden'],
    );
    this.shake.tick(this.world);
    this.actors.tick();
    this.effects.tick();
    this.mechanisms?.tick();
  }

  draw(roomShot: Shot, between: number): void {
    const { stage, world, mechanisms } = this;
    const shot = mechanisms?.draw(roomShot, between) ?? roomShot;
    const seconds = (this.age + between) * TICK;
    const fog = world.place.plan.weather.fog ?? (this.scenery.isLit ? AIR.lit : AIR.unlit);
    this.scenery.root.setEnabled(true);
    stage.aim(stage.comfort.reducedMotion ? shot : this.shake.apply(shot, seconds));
    stage.atmosphere.light = this.light;
    stage.atmosphere.setSeconds(seconds);
    stage.atmosphere.setFog(hex(fog.colour), fog.sight);
    Object.assign(stage.post.grade, {
      daylight: smoothstep(0.15, 0.45, lumaOf(stage.atmosphere.fogColour)),
      fade: this.fadesIn ? smoothstep(FADE_IN_TICKS, 0, this.age) : 0,
      pain: world.player.state === 'dead' ? PAIN.most : this.pain,
      seed: grainSeedAt(world.tick),
    });
    this.actors.hidesPlayer = mechanisms?.hidesPlayer ?? false;
    this.actors.draw(between);
    this.objects.draw(world, shot.eye, this.actors.handlings);
    this.effects.draw(seconds);
    this.aimTorch();
  }

  hide(): void {
    this.scenery.root.setEnabled(false);
    this.stage.atmosphere.light = 1;
    this.stage.atmosphere.drainWater();
    this.stage.atmosphere.setFires([]);
  }

  dispose(): void {
    this.hide();
    this.effects.dispose();
    this.scenery.dispose();
  }

  private aimTorch(): void {
    const { torch, atmosphere } = this.stage;
    const { flashlight, state } = this.world.player;
    const { position, heading } = this.actors.playerPlace;
    const lamp = add(position, turned(TORCH.mount, heading));
    const isOn = flashlight && state !== 'dead';
    atmosphere.setTorch(lamp, isOn ? TORCH.power : 0);
    if (isOn) torch.shine(lamp, raised(facing(heading), Math.tan(this.torchPitch)));
    else torch.switchOff();
  }
}
