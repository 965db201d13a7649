import { expect } from 'chai';
import { hashWorld } from '../../src/world/packedState';
import { playReplay } from '../../src/world/Playthrough';
import { SURE } from '../../tools/bot/Fighter';
import { levelsOf, playCampaign } from '../../tools/bot/playCampaign';
import { campaign } from '../support/campaign';
import { lowwater } from '../support/files';
import { bytesOf, written } from '../support/saving';

const { game } = campaign;

/** The levels that New game's doors lead to. */
async function plansReached(load, skipped) {
  const plans = new Map([[game.start.level, (await load(game.start.level)).plan]]);
  for (const { objects } of plans.values()) {
    for (const { type, level } of objects)
      if (type === 'teleporter' && !skipped.includes(level)) plans.set(level, (await load(level)).plan);
  }
  return [...plans.values()];
}

const stacksIn = ({ objects }) => objects.flatMap((each) => (each.type === 'pickup' ? each : (each.holds ?? [])));

/** One that a single script brings on and takes away is only seen. */
function enemiesFought({ enemies, triggers, objects }) {
  const isOnlySeen = (id) =>
    [...triggers, ...objects].some(({ actions = [] }) =>
      ['spawn', 'remove'].every((verb) => actions.some((action) => action.do === verb && action.id === id)),
    );
  return enemies.filter(({ id, kind }) => !game.enemies[kind].immortal && !isOnlySeen(id));
}

/** Every round hits the body, no corpse rises, and each gun is shared evenly among the enemies. */
function killsFrom(stacks, enemies) {
  const sum = (figures) => figures.reduce((total, each) => total + each, 0);
  const healths = enemies.map(({ kind, health }) => health ?? sum(game.enemies[kind].health) / 2);
  const guns = Object.entries(game.weapons).filter(([, { ammunition }]) => ammunition);
  return sum(
    guns.map(([gun, { ammunition, power, burn }]) => {
      const rounds = sum(stacks.filter(({ item }) => [gun, ammunition].includes(item)).map(({ count }) => count));
      const damage = power + (burn ? burn.seconds * burn.damageASecond : 0);
      return (rounds * healths.length) / sum(healths.map((health) => Math.ceil(health / damage)));
    }),
  );
}

describe('the campaign', function () {
  this.timeout(300_000);
  const load = levelsOf(campaign);

  it('passes lowwater check, with no dead end in any state of keys, flags and tide', () => {
    const { status, stdout, stderr } = lowwater('check');
    expect(status, stdout + stderr).to.equal(0);
  });

  it("is finished by a bot that has only a player's commands, with a save of under 20 KB", async () => {
    const attempt = { difficulty: 'normal', seed: 2, ending: 'high-water', skill: SURE };
    const { playthrough } = await playCampaign(campaign, attempt, load);
    expect(playthrough.world.ending).to.equal('high-water');
    expect(bytesOf(written(playthrough.world))).to.have.length.below(20_000);
  });

  it('has a walkthrough that plays to the other ending (`npm run walkthrough` writes it again)', async () => {
    const replay = await campaign.replay('replays/walkthrough.json');
    const world = await playReplay(game, replay, load);
    expect([world.ending, hashWorld(world)]).to.deep.equal(['low-water', replay.hash]);
  });

  for (const [route, skipped] of [
    ['on the direct route', ['yard']],
    ['with the side trip to the boat yard and the cafe', []],
  ]) {
    it(`has ammunition for about two thirds of its enemies, ${route}`, async () => {
      const plans = await plansReached(load, skipped);
      const enemies = plans.flatMap(enemiesFought);
      expect(killsFrom(plans.flatMap(stacksIn), enemies) / enemies.length).to.be.within(0.6, 0.75);
    });
  }
});
