import type { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import { CHEST_HEIGHT } from '../actors/Actor';
import type { Enemy } from '../actors/Enemy';
import type { Player } from '../actors/Player';
import { addScaled, distance, raised, type Vec3 } from '../math/vector';
import { aimDirection } from '../systems/AutoAimSystem';
import type { World } from '../world/World';
import type { Cards, Look } from './effects/Cards';
import { Placement, type Place } from './Placement';
import type { Scenery } from './Scenery';
import type { Stage } from './Stage';
import { StandIn } from './StandIn';

const SHADOWS: { radius: number; look: Look }[] = [
  { radius: 0.65, look: { shape: 'disc', colour: [0, 0, 0], alpha: 0.32 } },
  { radius: 0.33, look: { shape: 'disc', colour: [0, 0, 0], alpha: 0.45 } },
];
/** Metres from the chest to the muzzle. */
const ARM_AND_BARREL = 0.7;
/** Metres. With the lens this near her head, she would only block the view. */
const TOO_CLOSE = 0.38;

interface Shown {
  placement: Placement;
  figure: StandIn;
  place: Place;
}

/** Draws the player and the enemies, lit by the probes where they stand. */
export class ActorsView {
  private readonly shown = new Map<Player | Enemy, Shown>();

  constructor(
    private readonly stage: Stage,
    private readonly world: World,
    private readonly scenery: Scenery,
    private readonly parent: TransformNode,
  ) {
    this.tick();
  }

  /** As last drawn. */
  get playerPlace(): Place {
    return this.show(this.world.player).place;
  }

  muzzle(): Vec3 {
    return addScaled(raised(this.world.player.position, CHEST_HEIGHT + 0.08), aimDirection(this.world), ARM_AND_BARREL);
  }

  tick(): void {
    for (const actor of [this.world.player, ...this.world.here.enemies]) {
      const { placement, figure } = this.show(actor);
      placement.tick();
      figure.tick();
    }
  }

  draw(between: number): void {
    for (const [actor, shown] of this.shown) {
      const { position, heading } = (shown.place = shown.placement.at(between));
      const { node, cube } = shown.figure;
      node.position.fromArray(position);
      node.rotation.y = heading;
      node.setEnabled(
        actor !== this.world.player || distance(this.stage.viewpoint.eye, raised(position, 1.55)) > TOO_CLOSE,
      );
      this.scenery.lightAt(raised(position, actor.state === 'dead' ? 0.3 : CHEST_HEIGHT), cube);
    }
  }

  drawShadows(cards: Cards): void {
    for (const [actor, { place }] of this.shown) {
      if (actor.fallSpeed > 0) continue;
      const floor: Vec3 = [place.position[0], actor.position[1] + 0.01, place.position[2]];
      for (const { radius, look } of SHADOWS) cards.onSurface(floor, [0, 1, 0], radius, look);
    }
  }

  private show(actor: Player | Enemy): Shown {
    const known = this.shown.get(actor);
    if (known) return known;
    const placement = new Placement(actor);
    const shown = { placement, figure: new StandIn(this.stage, actor, this.parent), place: placement.at(1) };
    this.shown.set(actor, shown);
    return shown;
  }
}
