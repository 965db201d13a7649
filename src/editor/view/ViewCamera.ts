import { castRay } from '../../depth/ray';
import { directionOf, radians } from '../../math/angle';
import { clamp } from '../../math/scalar';
import { addScaled, distance, mix, raised, type Vec3 } from '../../math/vector';
import type { CameraPlan } from '../../schema/level';
import { fixedShot } from '../../view/cameras/fixedShot';
import type { Shot } from '../../view/cameras/Shot';
import { holds, middleOf, middleOfCell, pointAt, spotOf } from '../model/places';
import { anchorOf } from '../model/things';
import type { Session } from '../Session';
import { Flight } from './Flight';

const FOV = radians(45);
/** Metres from what is looked at. */
const AWAY = { least: 1.5, usual: 8, most: 60 };
const PITCH = { least: radians(2), usual: radians(42), most: radians(88), indoors: radians(20) };
/** From the south and a little east, so that the view is turned much as the plan is. */
const FIRST_HEADING = radians(18);
const LOOK_HEIGHT = 0.9;
/** Metres kept between the lens and a wall. */
const CLEARANCE = 0.25;
/** The share of the way to its subject that the view goes in a tick. */
const EASE = 0.18;

/** Chooses the 3D view: in flight, through the selected camera, or round whatever is being worked on. */
export class ViewCamera {
  readonly flight = new Flight();
  private heading = FIRST_HEADING;
  private pitch = PITCH.usual;
  private away = AWAY.usual;
  private followed: { levelId: string; at: Vec3 } | undefined;

  constructor(private readonly session: Session) {}

  get camera(): CameraPlan | undefined {
    const { selected } = this.session;
    return selected?.kind === 'camera' ? (selected.value as CameraPlan) : undefined;
  }

  /** Whether it looks in from outside, through the backs of the walls and ceilings. */
  get isCutAway(): boolean {
    const { storey, isFlying } = this.session;
    return !isFlying && !this.camera && storey?.plan.mesh === undefined && storey?.above === undefined;
  }

  /** Where the player would stand if play began now. */
  get feet(): Vec3 {
    const { storey, cursor, y } = this.session;
    const spot = middleOfCell(cursor);
    return pointAt(spot, storey?.floorAt(spot) ?? y);
  }

  /** Where the player is shown: at the cursor, unless that is outside the zone of the camera that is looked through. */
  get standIn(): Vec3 {
    const { feet, session } = this;
    const zones = (this.camera && session.selected?.areas) ?? [];
    if (zones.length === 0 || zones.some((zone) => holds(zone, spotOf(feet)))) return feet;
    const spot = middleOf(zones[0]);
    return pointAt(spot, session.storey?.floorAt(spot) ?? session.y);
  }

  get shot(): Shot {
    if (this.session.isFlying) return this.flight.shot;
    return this.camera ? fixedShot(this.camera, this.standIn) : this.round(this.isCutAway);
  }

  /** Flight begins inside the room, since that is where cameras go. */
  takeOff(): void {
    this.flight.takeOff(this.camera ? this.shot : { ...this.round(false), fov: radians(this.flight.fov) });
  }

  /** In radians. */
  drag(across: number, down: number): void {
    if (this.session.isFlying) return this.flight.look(-across, -down);
    this.heading -= across;
    this.pitch = clamp(this.pitch + down, PITCH.least, PITCH.most);
  }

  /** 1 is a notch of the wheel. */
  zoomOut(notches: number): void {
    if (this.session.isFlying) this.flight.widen(2 * Math.sign(notches));
    else this.away = clamp(this.away * 1.15 ** notches, AWAY.least, AWAY.most);
  }

  tick(): void {
    if (this.session.isFlying) this.flight.tick();
    if (this.followed) this.followed.at = mix(this.followed.at, this.subject, EASE);
  }

  private get subject(): Vec3 {
    const { selected } = this.session;
    const at = selected?.position && anchorOf(selected);
    const floor = at && this.session.storey?.floorAt(spotOf(at));
    return raised(at ? pointAt(spotOf(at), floor ?? at[1]) : this.feet, LOOK_HEIGHT);
  }

  private round(isFromOutside: boolean): Shot {
    const { levelId, loaded } = this.session;
    if (this.followed?.levelId !== levelId) this.followed = { levelId, at: this.subject };
    const target = this.followed.at;
    const outward = (heading: number, pitch: number): Vec3 => {
      const direction = directionOf(heading, pitch);
      const clear = isFromOutside || !loaded ? 1 : castRay(loaded.map, target, addScaled(target, direction, this.away));
      return addScaled(target, direction, Math.max(CLEARANCE, clear * this.away - CLEARANCE));
    };
    if (isFromOutside) return { eye: outward(this.heading, this.pitch), target, fov: FOV, roll: 0 };
    // With a wall at its back, it goes round to where there is room.
    const pitch = Math.max(PITCH.least, this.pitch - PITCH.usual + PITCH.indoors);
    const eyes = [0, 1, -1, 2].map((quarters) => outward(this.heading + (quarters * Math.PI) / 2, pitch));
    const reaches = eyes.map((eye) => distance(eye, target));
    const eye = eyes[reaches.findIndex((reach) => reach >= Math.min(2 * AWAY.least, Math.max(...reaches)))];
    return { eye, target, fov: FOV * 1.25, roll: 0 };
  }
}
