// The places that the player can be in, and the ways between them. Each is made when a search first comes to it.
import type { Vec3 } from '../../math/vector';
import { once } from '../once';
import {
  atLeast,
  none,
  type Destination,
  type Move,
  type Solid,
  type StoryEvent,
  type StoryLevel,
  type StoryTrigger,
} from '../story/Story';
import { ALL, NONE, type Diagram, type Diagrams } from './Diagrams';
import type { Arrangement, FloorPatch, Region } from './FloorRegions';
import type { LevelFloor } from './LevelFloor';
import { MoveSimulator, type Outcome } from './MoveSimulator';
import type { StateEncoding } from './StateEncoding';
import type { WorkBudget } from './WorkBudget';

/** A region of a level's floor; or with none, the moment of arriving there, before anything has happened. */
export interface FloorSpot {
  floor: LevelFloor;
  feet: Vec3;
  region?: Region;
  /** The name of the spawn that is being arrived at. */
  spawn?: string;
}

export const ENDING = 'ending';
export type Place = FloorSpot | typeof ENDING;

/** Places that are the same floor in different arrangements. */
export type GraphSite = Place | Region['site'];

export const siteOf = (place: Place): GraphSite => (place !== ENDING && place.region?.site) || place;

/** One outcome of something that the player can do in a place. */
export interface Exit extends Outcome {
  from: FloorSpot;
  /** Nothing, for a plain walk or an arrival. */
  event: StoryEvent | undefined;
  /** Where the player may be standing after it, if still in the level. They are in one patch. */
  points: Vec3[];
}

/** An arrangement, and the states that have it. */
type Case = Arrangement & { states: Diagram };

export class PlaceGraph {
  /** The exits that have been seen to lead to each place. */
  readonly entrances = new Map<Place, Set<Exit>>();
  private readonly diagrams: Diagrams;
  private readonly floors: Map<string, LevelFloor>;
  private readonly spots = new Map<Region | string, FloorSpot>();
  private readonly exits = new Map<FloorSpot, Exit[]>();
  private readonly outcomes = new Map<Move, Map<string, Outcome[]>>();
  private readonly landings = new Map<Exit, Map<string, FloorSpot[]>>();
  private readonly conditions = new Map<Solid | StoryLevel, Diagram[]>();

  constructor(
    private readonly encoding: StateEncoding,
    floors: readonly LevelFloor[],
    private readonly budget: WorkBudget,
  ) {
    this.diagrams = encoding.diagrams;
    this.floors = new Map(floors.map((floor) => [floor.level.id, floor]));
  }

  arrivalAt(to: Destination | { level: string; feet: Vec3 }): FloorSpot {
    const floor = this.floors.get(to.level);
    if (!floor) throw new Error('A story leads to a level that it lacks.');
    if ('feet' in to) return once(this.spots, JSON.stringify([to.level, to.feet]), () => ({ floor, feet: to.feet }));
    const { position: feet } = floor.level.terrain.plan.spawns[to.spawn];
    return once(this.spots, JSON.stringify([to.level, to.spawn]), () => ({ floor, feet, spawn: to.spawn }));
  }

  exitsOf(place: Place): Exit[] {
    if (place === ENDING) return [];
    return once(this.exits, place, () => {
      const { floor, region, feet } = place;
      if (region) return [...this.movesIn(place, region), ...this.walksFrom(place, region)];
      return exitsFor(place, undefined, [feet], this.simulator(floor, floor.regions.patchAt(feet)).arrive());
    });
  }

  /** Where an exit takes some states. */
  follow(exit: Exit, states: Diagram): [Place, Diagram][] {
    const { result, relation, from, points } = exit;
    const after = this.diagrams.after(states, relation);
    if (after === NONE) return [];
    const landings: [Place, Diagram][] =
      result === 'stays'
        ? this.casesOf(from.floor, from.floor.regions.patchAt(points[0]), after).flatMap((each) =>
            this.spotsAfter(exit, each).map((spot): [Place, Diagram] => [spot, each.states]),
          )
        : [[result === 'ends' ? ENDING : this.arrivalAt(result), after]];
    for (const [place] of landings) once(this.entrances, place, () => new Set()).add(exit);
    return landings;
  }

  private movesIn(spot: FloorSpot, region: Region): Exit[] {
    const { floor } = spot;
    return floor.level.moves.flatMap((move) => {
      const feet = move.object ? floor.regions.standFor(region, move.object) : spot.feet;
      if (!feet) return [];
      const byZones = once(this.outcomes, move, () => new Map<string, Outcome[]>());
      const outcomes = once(byZones, region.patch.zones.join(), () => this.simulator(floor, region.patch).make(move));
      return exitsFor(spot, move, [feet], outcomes);
    });
  }

  /** A step is told as walking into the first zone whose trigger it fires. */
  private walksFrom(spot: FloorSpot, { patch: here, borders }: Region): Exit[] {
    const { floor } = spot;
    return [...borders].flatMap(([patch, points]) => {
      const entered = zonesOf(floor, patch).filter((trigger) => !zonesOf(floor, here).includes(trigger));
      let untold = ALL;
      return [...entered, undefined].flatMap((trigger) => {
        const guard = trigger ? this.diagrams.and(untold, this.isArmed(trigger)) : untold;
        untold = this.diagrams.without(untold, guard);
        return exitsFor(spot, trigger, points, this.simulator(floor, patch).walk(zonesOf(floor, here), guard));
      });
    });
  }

  private simulator(floor: LevelFloor, patch: FloorPatch): MoveSimulator {
    return new MoveSimulator(this.encoding, floor.level, zonesOf(floor, patch));
  }

  private spotsAfter(exit: Exit, { inPlace, water }: Arrangement): FloorSpot[] {
    const { floor } = exit.from;
    const byArrangement = once(this.landings, exit, () => new Map<string, FloorSpot[]>());
    return once(byArrangement, `${inPlace.join()} ${water}`, () => {
      const regions = new Set(exit.points.map((feet) => floor.regions.regionAt(feet, { inPlace, water }, this.budget)));
      return [...regions].map((region) => once(this.spots, region, () => ({ floor, region, feet: region.feet })));
    });
  }

  /** Sorts states by how they arrange one patch. */
  private casesOf({ level, changing }: LevelFloor, patch: FloorPatch, all: Diagram): Case[] {
    const { diagrams } = this;
    const waters = [level.terrain.plan.water?.height ?? null, ...level.tides.map(({ height }) => height)];
    const occurs = ({ states }: Case): boolean => states !== NONE;
    let cases = this.tideConditions(level)
      .map((tide, index): Case => ({ inPlace: [], water: waters[index], states: diagrams.and(all, tide) }))
      .filter(occurs);
    for (const solid of patch.solids) {
      const [isGone, isInPlace] = this.solidConditions(changing[solid]);
      cases = cases
        .flatMap(({ inPlace, water, states }) => [
          { inPlace: [...inPlace, true], water, states: diagrams.and(states, isInPlace) },
          { inPlace: [...inPlace, false], water, states: diagrams.and(states, isGone) },
        ])
        .filter(occurs);
    }
    return cases;
  }

  /** When the water is at its own height, and when at each tide's. The last tide whose flag is set wins. */
  private tideConditions(level: StoryLevel): Diagram[] {
    const flags = level.tides.map(({ when }) => when);
    return once(this.conditions, level, () => [
      this.encoding.passing(flags.map(none)),
      ...flags.map((flag, index) => this.encoding.passing([atLeast(flag), ...flags.slice(index + 1).map(none)])),
    ]);
  }

  /** When it is gone, and when it is in place. */
  private solidConditions(solid: Solid): Diagram[] {
    const { encoding, diagrams } = this;
    return once(this.conditions, solid, () => {
      const isInPlace = diagrams.all([
        encoding.passing([...solid.if, ...(solid.cleared ? [none(solid.cleared)] : [])]),
        ...solid.unless.map((lock) => diagrams.not(encoding.passing(lock))),
      ]);
      return [diagrams.not(isInPlace), isInPlace];
    });
  }

  private isArmed({ fired, repeats, if: tests }: StoryTrigger): Diagram {
    return this.encoding.passing([...tests, ...(repeats ? [] : [none(fired)])]);
  }
}

const zonesOf = ({ zoned }: LevelFloor, { zones }: FloorPatch): StoryTrigger[] => zones.map((zone) => zoned[zone]);

const exitsFor = (from: FloorSpot, event: StoryEvent | undefined, points: Vec3[], outcomes: Outcome[]): Exit[] =>
  outcomes.map((outcome) => ({ ...outcome, from, event, points }));
