import { expect } from 'chai';
import { isAlive } from '../../src/actors/Actor';
import { boxOf } from '../../src/actors/LevelObject';
import { flatDistanceToBox } from '../../src/math/Box';
import { packedState } from '../../src/schema/save';
import { tick } from '../../src/systems/tick';
import { createWorld } from '../../src/world/enterLevel';
import { packState } from '../../src/world/packedState';
import { campaign } from '../support/campaign';
import { flailing } from '../support/flailing';
import { Oracle } from '../support/oracle';

/** Metres that a body's axis keeps from every triangle. */
const CLEARANCE = 0.19;
const ROUND_TICKS = 3600;
const { game } = campaign;
const ARMOURY = Object.entries(game.weapons).flatMap(([item, { ammunition }]) => [item, ammunition ?? []].flat());

/**
 * Plays a level with random commands, in rounds of a minute from each spawn and at each tide in turn. Every move of every
 * body is held to the level's exact triangles, nobody may fall out of it, and the state must stay fit to save.
 */
export async function soak(id, ticks) {
  const level = await campaign.level(id);
  const oracle = new Oracle(level.parts);
  const spawns = Object.keys(level.plan.spawns);
  const tides = level.plan.water?.tides.some(({ when }) => when.startsWith('tide-'))
    ? ['low', 'half', 'high']
    : ['high'];
  for (let round = 0; round * ROUND_TICKS < ticks; round++) {
    const start = {
      items: ARMOURY.map((item) => ({ item, count: 1 })),
      flags: [`tide-${tides[Math.floor(round / spawns.length) % tides.length]}`],
    };
    const place = { ...level, plan: { ...level.plan, start } };
    const world = createWorld(game, place, spawns[round % spawns.length], round);
    const commands = flailing(round, ARMOURY);
    const { player, here } = world;
    for (let count = 0; count < Math.min(ticks, ROUND_TICKS); count++) {
      const before = new Map([player, ...here.enemies].map((actor) => [actor, [...actor.position]]));
      // The player is kept alive, and in this level.
      Object.assign(world, { transit: null, ending: null });
      if (isAlive(player)) player.health = 100;
      tick(world, commands.next().value);
      for (const [{ id: who, position }, was] of before) {
        if (was.every((metres, axis) => metres === position[axis])) continue;
        const needsNoFloor = isRiding(here, position) || isDroppedBy(here, position, was);
        const fault = oracle.fault(was, position, CLEARANCE, needsNoFloor);
        if (fault) expect.fail(`round ${round}, tick ${count}: ${who} went ${fault}`);
      }
    }
    for (const { id: who, position } of [player, ...here.enemies])
      expect(position[1], `round ${round}: ${who}`).to.be.at.least(place.map.soup.low[1] - 0.05);
    // The schema refuses NaN and Infinity anywhere.
    expect(packedState.safeParse(packState(world)).error?.issues, `round ${round}`).to.equal(undefined);
  }
}

/** The bottom and top of each of these objects' boxes that is in line with the feet, above or below them. */
const heightsAt = (feet, objects) =>
  objects
    .map(boxOf)
    .filter((box) => box && flatDistanceToBox(box, feet) < 0.1)
    .map(({ base, size }) => [base[1], base[1] + size[1]]);

/** Lifts, rafts and solid props are floors that are not among the level's triangles. */
function isRiding({ objects }, feet) {
  const floors = objects.filter(({ behaviour, active }) => active && ['lift', 'raft', 'prop'].includes(behaviour));
  return heightsAt(feet, floors).some(([, top]) => Math.abs(top - feet[1]) < 0.1);
}

/** A script has removed the prop that it stood on, and it is on its way down from there. */
function isDroppedBy({ objects }, feet, was) {
  if (feet[1] >= was[1]) return false;
  const removed = objects.filter(({ behaviour, active }) => !active && behaviour === 'prop');
  return heightsAt(feet, removed).some(([bottom, top]) => feet[1] > bottom && feet[1] < top);
}
