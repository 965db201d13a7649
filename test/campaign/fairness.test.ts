// Fairness lies in the numbers, so it is tested with the campaign's own.
import { expect } from 'chai';
import { campaign } from '../support/campaign';
import { room } from '../support/shapes';
import { enemy, run, startingAt } from '../support/world';
import { fight, isCaught, SEEDS, warned } from '../systems/fight';

const rules = campaign.game;
const KINDS = Object.keys(rules.enemies);
const REACTION_TICKS = 18;
const RUN = { forward: 1, run: true };

describe("the attack of each of the campaign's enemies", () => {
  const backAway = () => ({ forward: -1 });
  const runAside = (ticks) => ({ ...RUN, turn: ticks < REACTION_TICKS + 25 ? 1 : 0 });
  const DODGES = { zombie: backAway, crawler: backAway, keeper: backAway, hunter: runAside, spitter: runAside };

  for (const kind of KINDS) {
    it(`${kind}: lands on a player who stands, and misses one who moves 0.3 s after the warning, however hurt`, () => {
      for (const z of kind === 'hunter' || kind === 'spitter' ? [8, 2.5, 1.2] : [8]) {
        expect(
          isCaught(warned(kind, z, { rules }), () => ({})),
          `standing, from ${z}`,
        ).to.equal(true);
        for (const health of [100, 10]) {
          const scene = warned(kind, z, { rules });
          scene.player.health = health;
          const late = (ticks) => (ticks < REACTION_TICKS ? {} : DODGES[kind](ticks));
          expect(isCaught(scene, late), `health ${health}, from ${z}`).to.equal(false);
        }
      }
    });
  }
});

describe('running past, in a corridor 2.5 m wide', () => {
  for (const kind of KINDS) {
    it(`gets the player past a ${kind} in the middle of it, unhurt`, () => {
      for (const seed of SEEDS.slice(0, 8)) {
        const side = seed % 2 ? 0.9 : -0.9;
        const options = { rules, parts: room(-1.25, -2, 1.25, 30), plan: startingAt([0, 0, 0]), seed };
        const { world, player, foe } = fight('handgun', [enemy(kind, [0, 0, 5 + seed * 0.6])], options);
        run(world, 30);
        // The player sees which side it leaves open, and makes for that.
        while (player.position[2] < 16 && world.tick < 600) {
          const lane = Math.abs(foe.position[0]) > 0.3 ? -0.9 * Math.sign(foe.position[0]) : side;
          const wanted = Math.atan2(lane - player.position[0], 1.2);
          run(world, 1, { ...RUN, turn: Math.max(-1, Math.min(1, (wanted - player.heading) * 15)) });
        }
        expect([player.health, player.position[2] >= 16], `seed ${seed}`).to.deep.equal([100, true]);
      }
    });
  }
});
