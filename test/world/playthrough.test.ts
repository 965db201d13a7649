import { expect } from 'chai';
import { hashWorld } from '../../src/world/packedState';
import { playReplay } from '../../src/world/Playthrough';
import { SURE } from '../../tools/bot/Fighter';
import { levelsOf, playCampaign } from '../../tools/bot/playCampaign';
import { campaign, LEVELS } from '../support/campaign';
import { lowwater } from '../support/files';

const { game } = campaign;
const mean = ([least, most]) => (least + most) / 2;

describe('the campaign', function () {
  this.timeout(300_000);
  const load = levelsOf(campaign);

  it('passes lowwater check, with no dead end in any state of keys, flags and tide (pitfall 10)', () => {
    const { status, stdout, stderr } = lowwater('check');
    expect(status, stdout + stderr).to.equal(0);
  });

  it("is finished by a bot that has only a player's commands", async () => {
    const attempt = { difficulty: 'normal', seed: 2, ending: 'high-water', skill: SURE };
    const { playthrough } = await playCampaign(campaign, attempt, load);
    expect(playthrough.world.ending).to.equal('high-water');
  });

  it('has a walkthrough that plays to the other ending (`npm run walkthrough` writes it again)', async () => {
    const replay = await campaign.replay('replays/walkthrough.json');
    const world = await playReplay(game, replay, load);
    expect([world.ending, hashWorld(world)]).to.deep.equal(['low-water', replay.hash]);
  });

  it('has ammunition for about two thirds of its enemies', async () => {
    const levels = await Promise.all(LEVELS.filter((id) => id !== 'arena').map(load));
    const plans = levels.map(({ plan }) => plan);
    const stacks = plans.flatMap(({ objects }) =>
      objects.flatMap((each) => (each.type === 'pickup' ? each : (each.holds ?? []))),
    );
    // One that a script takes away is only seen.
    const fought = plans.flatMap(({ enemies, triggers, objects }) => {
      const actions = [...triggers, ...objects].flatMap((each) => each.actions ?? []);
      return enemies.filter(
        ({ id, kind }) =>
          !game.enemies[kind].immortal && !actions.some((each) => each.do === 'remove' && each.id === id),
      );
    });
    const healths = fought.map(({ kind, health }) => health ?? mean(game.enemies[kind].health));
    const kills = Object.entries(game.weapons).map(([gun, { ammunition, power, burn }]) => {
      const rounds = stacks.reduce(
        (sum, { item, count }) => sum + (ammunition && [gun, ammunition].includes(item) ? count : 0),
        0,
      );
      const damage = power + (burn ? burn.seconds * burn.damageASecond : 0);
      return (rounds * healths.length) / healths.reduce((sum, health) => sum + Math.ceil(health / damage), 0);
    });
    expect(kills.reduce((sum, each) => sum + each) / fought.length).to.be.within(0.6, 0.75);
  });
});
