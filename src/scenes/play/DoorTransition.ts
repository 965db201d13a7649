import { modelOf } from '../../actors/objectTypes';
import type { Transit, World } from '../../actors/World';
import { downloads } from '../../platform/downloads';
import type { LoadedLevel } from '../../project/GameFolder';
import { TRANSIT_TICKS } from '../../systems/DoorSystem';
import { DoorView } from '../../view/DoorView';
import { loadScenery } from '../../view/LevelView';
import type { Scenery } from '../../view/Scenery';
import type { Services } from '../Screen';
import { loadCloseUps } from './closeUps';

export interface Arrival {
  level: LoadedLevel;
  scenery: Scenery;
}

const ignore = (): undefined => undefined;

/** The way from one level to the next: a door opens on the screen while what lies behind it loads. */
export class DoorTransition {
  private readonly view: DoorView;
  private next: Promise<Arrival> | undefined;

  constructor(
    private readonly services: Services,
    private readonly world: World,
    private readonly transit: Transit,
  ) {
    const teleporter = world.here.objects.find(({ id }) => id === transit.through);
    this.view = new DoorView(services.stage, services.models, teleporter && modelOf(teleporter.plan, world.game));
    this.next = this.fetch();
    // A failure is reported when the door has opened, by whoever takes the arrival.
    this.next.catch(ignore);
  }

  draw(between: number): void {
    this.view.draw(Math.min(1, 1 - (this.transit.ticksLeft - between) / TRANSIT_TICKS));
  }

  /** Its scenery is then the caller's. After a failure, asking again fetches again. */
  takeArrival(): Promise<Arrival> {
    const next = this.next ?? this.fetch();
    this.next = undefined;
    return next;
  }

  dispose(): void {
    this.view.dispose();
    this.next?.then(({ scenery }) => scenery.dispose()).catch(ignore);
  }

  private async fetch(): Promise<Arrival> {
    const { stage, models, folder } = this.services;
    downloads.restartCount();
    const level = await folder.level(this.transit.level);
    await loadCloseUps(level.plan);
    return { level, scenery: await loadScenery(stage, models, this.world, level) };
  }
}
