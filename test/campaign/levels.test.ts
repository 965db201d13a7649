import { expect } from 'chai';
import { BODY_RADIUS } from '../../src/depth/measures';
import { isInSight } from '../../src/depth/ray';
import { Waypoints } from '../../src/depth/routes/Waypoints';
import { radians } from '../../src/math/angle';
import { addScaled, cross, mix, normalise, raised, subtract } from '../../src/math/vector';
import { Director } from '../../src/view/cameras/Director';
import { fixedShot } from '../../src/view/cameras/fixedShot';
import { NEAR_PLANE, verticalFov } from '../../src/view/cameras/Shot';
import { chooseCamera } from '../../src/world/cameras';
import { createWorld } from '../../src/world/enterLevel';
import { soak } from './soak';
import { campaign, LEVELS } from '../support/campaign';
import { Oracle } from '../support/oracle';
import { fire, press, run } from '../support/world';

const ASPECTS = [4 / 3, 16 / 9, 21 / 9];
const named = (point) => point.map((metres) => metres.toFixed(1)).join(' ');

function nearCorners({ eye, target, fov }, aspect) {
  const ahead = normalise(subtract(target, eye));
  const right = normalise(cross(ahead, [0, 1, 0]));
  const half = NEAR_PLANE * Math.tan(verticalFov(fov, aspect) / 2);
  const middle = addScaled(eye, ahead, NEAR_PLANE);
  return [-1, 1].flatMap((x) =>
    [-1, 1].map((y) => addScaled(addScaled(middle, right, x * half * aspect), cross(right, ahead), y * half)),
  );
}

for (const id of LEVELS) {
  describe(`the built level ${id}`, () => {
    let level, graph, floor;

    before(async () => {
      level = await campaign.level(id);
      [graph, floor] = [new Waypoints(level.map), new Set()];
      for (const { position } of Object.values(level.plan.spawns)) graph.flood(graph.near(position), floor);
      expect(floor.size, 'waypoints').to.be.above(20);
    });

    it('is built from its file, and is small', () => {
      expect(level.built).to.equal('current');
      expect(level.glb.length).to.be.below(1_450_000);
    });

    it("holds one camera while the player dithers on a zone's edge", () => {
      const { cameras } = level.plan;
      const flickers = [];
      for (const here of floor) {
        const own = chooseCamera(cameras, here.position, undefined);
        for (const { position } of graph.neighboursOf(here)) {
          if (chooseCamera(cameras, position, undefined) === own) continue;
          // The player creeps across the edge, and takes half a step back after each.
          const shares = Array.from({ length: 40 }, (_, step) => (step - 3 * (step % 2)) / 40);
          let [camera, seen] = [own, [own]];
          for (const share of shares) {
            camera = chooseCamera(cameras, mix(here.position, position, Math.max(0, share)), camera);
            if (camera !== seen.at(-1)) seen = [...seen, camera];
          }
          if (new Set(seen).size < seen.length) flickers.push(named(position));
        }
      }
      expect(flickers).to.deep.equal([]);
    });

    it('keeps every near plane clear, and the chase camera on the player, at 4:3, 16:9 and 21:9', () => {
      const oracle = new Oracle(level.parts);
      const world = { place: level, scene: null, player: { state: 'free' } };
      const faults = new Set();
      [...floor].forEach(({ position }, index) => {
        const camera = chooseCamera(level.plan.cameras, position, undefined);
        const director = new Director();
        Object.assign(world.player, { position, heading: radians(index * 137.5) });
        director.cut(world);
        const shot = camera ? fixedShot(camera, position) : director.shot(1);
        const corners = ASPECTS.flatMap((aspect) => nearCorners(shot, aspect));
        if (corners.some((corner) => oracle.cast(shot.eye, corner) < Infinity))
          faults.add(camera?.id ?? named(position));
        // What a fixed camera sees of the player is held by `lowwater check`.
        const head = addScaled(raised(position, 1.5), normalise(subtract(shot.eye, position)), BODY_RADIUS / 2);
        if (!camera && !isInSight(level.map, shot.eye, head)) faults.add(`hidden at ${named(position)}`);
      });
      expect([...faults]).to.deep.equal([]);
    });

    it('can be walked both ways, over every stair and doorway', () => {
      // `floor` is all that leads to a spawn. All of it must be led to from one, too.
      const onward = new Map([...floor].map((waypoint) => [waypoint, []]));
      for (const to of floor) for (const from of graph.neighboursOf(to)) onward.get(from).push(to);
      const reached = new Set(Object.values(level.plan.spawns).map(({ position }) => graph.near(position)));
      for (const from of reached) for (const to of onward.get(from)) reached.add(to);
      const stranded = [...floor].filter((waypoint) => !reached.has(waypoint));
      expect(stranded.map(({ position }) => named(position))).to.deep.equal([]);
    });

    it('lets nobody into a wall in half a minute of random commands', () => soak(id, 1800));
  });
}

describe("the cafe's default spawn", () => {
  const start = async () => createWorld(campaign.game, await campaign.level('cafe'), 'default', 1);

  it('faces a zombie 6 m off that comes at once, and stays down when killed', async () => {
    const world = await start();
    const [zombie] = world.here.enemies;
    expect(zombie.position[2] - world.player.position[2]).to.be.closeTo(6, 0.01);
    run(world, 20);
    expect(zombie.state).to.equal('chase');
    for (let shot = 0; shot < 5; shot++) fire(world);
    run(world, 3600);
    expect([zombie.state, world.player.health]).to.deep.equal(['dead', 100]);
  });

  it('has the door to the yard within reach behind it', async () => {
    const world = await start();
    run(world, 20, { run: true, forward: -1 });
    press(world);
    expect(world.transit.level).to.equal('yard');
  });
});
