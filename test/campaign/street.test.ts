import { expect } from 'chai';
import { WAIST_HEIGHT } from '../../src/actors/Actor';
import { castRay } from '../../src/depth/ray';
import { Waypoints } from '../../src/depth/routes/Waypoints';
import { add, flatDistance, raised } from '../../src/math/vector';
import { campaign } from '../support/campaign';

describe('the street', function () {
  this.timeout(30_000);
  let plan, map, floor;

  before(async () => {
    const level = await campaign.level('street');
    expect(level.built).to.equal('current');
    ({ plan, map } = level);
    const [waypoints, reached] = [new Waypoints(map), new Set()];
    waypoints.flood(waypoints.near(plan.spawns.default.position), reached);
    floor = [...reached].map(({ position }) => position).filter(([, y]) => plan.water.height - y <= WAIST_HEIGHT);
  });

  it('can be walked to every spawn, enemy and object', () => {
    const places = [...Object.values(plan.spawns), ...plan.enemies, ...plan.objects].map(({ position }) => position);
    const isReached = (place) =>
      floor.some((feet) => flatDistance(feet, place) < 0.9 && Math.abs(place[1] - feet[1]) < 0.6);
    expect(places.filter((place) => !isReached(place))).to.deep.equal([]);
  });

  it('ends in walls, fences or the sea, and never in an edge with nothing below it', () => {
    const [knee, reach] = [0.4, 0.9];
    const isBrink = (feet, [x, z]) => {
      const [from, beyond] = [raised(feet, knee), add(feet, [x * reach, knee, z * reach])];
      return castRay(map, from, beyond, true) === 1 && castRay(map, beyond, raised(beyond, -4), true) === 1;
    };
    // prettier-ignore
    const ways = [[1, 0], [-1, 0], [0, 1], [0, -1]];
    const dry = floor.filter(([, y]) => y > plan.water.height);
    expect(dry.length).to.be.above(1000);
    expect(dry.filter((feet) => ways.some((way) => isBrink(feet, way)))).to.deep.equal([]);
  });

  it('starts no enemy within 10 m of a spawn', () => {
    expect(plan.enemies).to.not.have.length(0);
    for (const enemy of plan.enemies) {
      for (const spawn of Object.values(plan.spawns))
        expect(flatDistance(enemy.position, spawn.position), enemy.id).to.be.above(10);
    }
  });
});
