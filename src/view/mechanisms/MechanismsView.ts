import type { World } from '../../actors/World';
import { approach, lerp, smoothstep } from '../../math/scalar';
import { ticksIn } from '../../math/time';
import { closeUpShot } from '../cameras/closeUpShot';
import { mixShots, type Shot } from '../cameras/Shot';
import type { ModelLibrary } from '../ModelLibrary';
import type { Scenery } from '../Scenery';
import type { Stage } from '../Stage';
import { fontOf } from './Engraver';
import { MechanismView } from './MechanismView';

const GLIDE_TICKS = ticksIn(0.6);
/** How far in the camera is when the player would begin to block it. */
const PAST_THE_PLAYER = 0.55;

/** A canvas does not wait for a font, as a page does. Any language can be chosen later, so both alphabets are fetched. */
export async function loadTypefaces(): Promise<void> {
  const faces = ['engraved', 'printed', 'written'] as const;
  await Promise.allSettled(faces.map((face) => document.fonts.load(fontOf(face, 16), 'AЯ')));
}

/** A level's mechanisms, and the camera's way to the one that the player is at. */
export class MechanismsView {
  /** The one that the camera is at, or was at last. */
  subject: MechanismView | undefined;
  private readonly all: MechanismView[];
  private glide = { previous: 0, latest: 0 };

  constructor(
    private readonly stage: Stage,
    models: ModelLibrary,
    scenery: Scenery,
    private readonly world: World,
  ) {
    this.all = world.here.objects.flatMap((object) =>
      object.behaviour === 'mechanism' ? new MechanismView(stage, models, scenery, world, object) : [],
    );
    this.follow(true);
  }

  get hidesPlayer(): boolean {
    return this.glide.latest > PAST_THE_PLAYER;
  }

  get hasArrived(): boolean {
    return this.glide.latest === 1;
  }

  tick(): void {
    for (const view of this.all) view.tick();
    const { scene, player } = this.world;
    // A cutscene has shots of its own, and a player who is attacked must see it at once.
    this.follow(this.stage.comfort.reducedMotion || !!scene?.camera || player.state !== 'free');
  }

  /** Gives the shot to draw, in place of the room's. */
  draw(room: Shot, between: number): Shot {
    const { subject, glide } = this;
    const closeness = smoothstep(0, 1, lerp(glide.previous, glide.latest, between));
    for (const view of this.all) view.draw(between, view === subject ? closeness : 0);
    if (!subject || closeness === 0) return room;
    const [{ clientWidth, clientHeight }, [width, height]] = [this.stage.canvas, subject.object.size];
    return mixShots(room, closeUpShot(subject.face, width, height, clientWidth / clientHeight), closeness);
  }

  private follow(cuts: boolean): void {
    const held = this.all.find(({ object }) => object.workings?.isHeld);
    this.subject = held ?? this.subject;
    const latest = approach(this.glide.latest, Number(held !== undefined), cuts ? 1 : 1 / GLIDE_TICKS);
    this.glide = { previous: cuts ? latest : this.glide.latest, latest };
  }
}
