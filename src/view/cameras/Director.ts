import { EYE_HEIGHT } from '../../actors/Actor';
import { PLAYER } from '../../actors/Player';
import type { Cutscene, World } from '../../actors/World';
import { facing, radians } from '../../math/angle';
import { lerp } from '../../math/scalar';
import { add, mix, raised, type Vec3 } from '../../math/vector';
import type { CameraPlan } from '../../schema/level';
import { chooseCamera } from '../../world/cameras';
import { ChaseCamera } from './ChaseCamera';
import { fixedShot } from './fixedShot';
import { cutsceneShot } from './cutsceneShot';
import { mixShots, type Shot } from './Shot';

export type CameraMode = 'fixed' | 'chase' | 'firstPerson';

const MODES: CameraMode[] = ['fixed', 'chase', 'firstPerson'];
const FIRST_PERSON = { fov: radians(62), ease: 0.25, restingPitch: -0.06 };
const PAN_EASE = 0.1;

/** Chooses and moves the camera, once a tick. It only reads the world. */
export class Director {
  /** Floor that no fixed camera covers is seen by the chase camera. */
  mode: CameraMode = 'fixed';
  camera: CameraPlan | undefined;
  private readonly chase = new ChaseCamera();
  private shots: [previous: Shot, latest: Shot] | undefined;
  private scripted: Cutscene['camera'] = null;
  private followed: Vec3 = [0, 0, 0];
  private pitch = 0;

  /** Fixed and chase are the same in a level with no cameras, so one of them is skipped there. */
  nextMode(world: World): void {
    const skip = this.mode === 'fixed' && world.place.plan.cameras.length === 0 ? 2 : 1;
    this.mode = MODES[(MODES.indexOf(this.mode) + skip) % MODES.length];
    this.cut(world);
  }

  cut(world: World): void {
    this.shots = this.camera = undefined;
    this.tick(world);
  }

  tick(world: World): void {
    const { cameras } = world.place.plan;
    const camera = this.mode === 'fixed' ? chooseCamera(cameras, world.player.position, this.camera) : undefined;
    const scripted = world.scene?.camera ?? null;
    const previous = camera === this.camera && scripted === this.scripted ? this.shots?.[1] : undefined;
    this.camera = camera;
    this.scripted = scripted;
    const latest = this.frame(world, previous === undefined);
    this.shots = [previous ?? latest, latest];
  }

  shot(between: number): Shot {
    if (!this.shots) throw new Error('The director has not seen the world yet.');
    return mixShots(this.shots[0], this.shots[1], between);
  }

  private frame({ player, place }: World, cut: boolean): Shot {
    const ease = this.mode === 'firstPerson' ? FIRST_PERSON.ease : PAN_EASE;
    this.followed = mix(this.followed, player.position, cut ? 1 : ease);
    if (this.scripted) return cutsceneShot(this.scripted);
    if (this.camera) return fixedShot(this.camera, this.followed);
    if (this.mode !== 'firstPerson') return this.chase.follow(place.map, player, cut);

    const pitch = player.state === 'aiming' ? player.aimHeight * PLAYER.aimPitch : FIRST_PERSON.restingPitch;
    this.pitch = lerp(this.pitch, pitch, cut ? 1 : ease);
    const height = Math.min(this.followed[1], player.position[1] + 0.05) + EYE_HEIGHT;
    const eye: Vec3 = [player.position[0], height, player.position[2]];
    return {
      eye,
      target: add(eye, raised(facing(player.heading), Math.tan(this.pitch))),
      fov: FIRST_PERSON.fov,
      roll: 0,
    };
  }
}
