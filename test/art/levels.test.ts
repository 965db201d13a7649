import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import { triangleIndices } from '../../src/art/patch';
import { isInSight } from '../../src/depth/ray';
import { readJson } from '../../src/formats/json';
import { radians } from '../../src/math/angle';
import { addScaled, cross, dot, flatDistance, normalise, raised, subtract } from '../../src/math/vector';
import { chooseCamera } from '../../src/world/cameras';
import { levelPlan } from '../../src/world/schema/level';
import { isInZone } from '../../src/world/zones';
import { draftOf } from '../support/draft';

const CHEST = 1.25;
const HEAD = 1.6;
const SHOULDER = 0.22;

function isFramed({ position, target, fov }, point) {
  if (!target) return true;
  const ahead = normalise(subtract(target, position));
  const right = normalise(cross(ahead, [0, 1, 0]));
  const offset = subtract(point, position);
  const half = dot(offset, ahead) * Math.tan(radians(fov / 2));
  return Math.abs(dot(offset, right)) < (half * 16) / 9 && Math.abs(dot(offset, cross(right, ahead))) < half;
}

/** A column may pass in front of the player, so long as her head or a shoulder shows. */
function shows(map, camera, feet) {
  const [chest, head] = [raised(feet, CHEST), raised(feet, HEAD)];
  const side = normalise(cross(subtract(chest, camera.position), [0, 1, 0]));
  const parts = [head, addScaled(chest, side, SHOULDER), addScaled(chest, side, -SHOULDER)];
  return (
    isFramed(camera, chest) && isFramed(camera, head) && parts.some((part) => isInSight(map, camera.position, part))
  );
}

const named = (points) => points.map((point) => point.map((metres) => metres.toFixed(1)).join(' '));

for (const [id, storeys] of Object.entries({ cafe: [0, 2.7], yard: [0], hall: [0, 3.2, 6.4] })) {
  describe(`the ${id}`, function () {
    this.timeout(30_000);
    const file = `assets/levels/${id}.level.json`;
    const plan = readJson(file, readFileSync(file), levelPlan);
    let patches, map, floor;

    before(() => {
      ({ patches, map, floor } = draftOf(plan, file));
    });

    it('keeps to its budgets of triangles', () => {
      const count = (some) => some.reduce((sum, patch) => sum + triangleIndices(patch).length / 3, 0);
      expect(count(patches)).to.be.below(70_000);
      expect(count(patches.filter(({ blend }) => blend === 'translucent'))).to.be.below(150);
    });

    it('can be walked to every storey, spawn, enemy and object', () => {
      for (const y of storeys) expect(floor.filter((feet) => Math.abs(feet[1] - y) < 0.02).length).to.be.above(50);
      const places = [...Object.values(plan.spawns), ...plan.enemies, ...plan.objects].map(({ position }) => position);
      const isReached = (place) =>
        floor.some((feet) => flatDistance(feet, place) < 0.9 && Math.abs(place[1] - feet[1]) < 1.1);
      expect(named(places.filter((place) => !isReached(place)))).to.deep.equal([]);
    });

    if (plan.cameras.length === 0) return;

    it('has a camera for all of its floor', () => {
      const zones = plan.cameras.flatMap((camera) => camera.zones);
      expect(named(floor.filter((feet) => !zones.some((zone) => isInZone(zone, feet))))).to.deep.equal([]);
    });

    for (const camera of plan.cameras) {
      it(`keeps the player in sight of the ${camera.id} camera`, () => {
        const covered = floor.filter((feet) => chooseCamera([], feet, camera) === camera);
        expect(covered).to.not.have.length(0);
        expect(named(covered.filter((feet) => !shows(map, camera, feet)))).to.deep.equal([]);
      });
    }
  });
}
