import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { action } from '../../src/schema/script';
import { ruleOf } from '../../src/systems/actions';
import { Playthrough } from '../../src/world/Playthrough';
import { ARENA_TOUR } from '../../tools/bot/arena';
import { play } from '../../tools/bot/play';
import { WING_TOUR } from '../../tools/bot/wing';
import { campaign } from '../support/campaign';
import { folderWith } from '../support/files';
import { useBrowser } from '../support/page';

const { game } = campaign;
const VERBS = [...action._zod.propValues.do];
const TOURS = { arena: ARENA_TOUR, wing: WING_TOUR };

/** Notes each action that is really performed while `work` runs, however deep in a script it lies. */
async function notingVerbs(performed, work) {
  const rules = VERBS.map((verb) => [verb, ruleOf({ do: verb }), ruleOf({ do: verb }).perform]);
  for (const [verb, rule, perform] of rules) rule.perform = (...given) => (performed.add(verb), perform(...given));
  await work().finally(() => rules.forEach(([, rule, perform]) => (rule.perform = perform)));
}

describe('a tour of the arena and its wing', function () {
  this.timeout(180_000);
  const open = useBrowser({ paints: false });
  const tried = { weapons: new Set(), enemies: new Set(), items: new Set(), verbs: new Set() };
  const replays = {};

  before(async () => {
    const load = (id) => campaign.level(id);
    const arena = await load('arena');
    const afterTick = ({ player, events, place }) => {
      for (const { item } of player.inventory) tried.items.add(item);
      for (const { id } of events.filter(({ type }) => type === 'enemyHurt')) {
        tried.weapons.add(player.weapon);
        tried.enemies.add(place.plan.enemies.find((enemy) => enemy.id === id).kind);
      }
    };
    for (const [name, jobs] of Object.entries(TOURS)) {
      const playthrough = new Playthrough(game, arena, { level: 'arena', spawn: 'default', seed: 3 });
      await notingVerbs(tried.verbs, async () =>
        expect(await play({ playthrough, load, afterTick }, jobs)).to.equal(true),
      );
      replays[name] = playthrough.replay();
    }
  });

  it('tries every weapon, enemy, kind of item and script action', () => {
    const items = Object.entries(game.items);
    const kindsOf = (rows) => [...new Set(rows.map(([name, { kind }]) => kind ?? name))];
    expect([...tried.weapons]).to.have.members(Object.keys(game.weapons));
    expect([...tried.enemies]).to.have.members(Object.keys(game.enemies));
    expect(kindsOf(items.filter(([name]) => tried.items.has(name)))).to.have.members(kindsOf(items));
    // A branch is never performed, only unfolded: the drill's own test hears both of its arms.
    expect([...tried.verbs, 'branch']).to.have.members(VERBS);
  });

  for (const [name, scene] of Object.entries({ arena: 'ending', wing: 'play' })) {
    it(`is drawn without a fault in the ${name}, and ends on the same hash in the page`, async () => {
      const [path, replay] = [folderWith()(), replays[name]];
      cpSync('assets', path, { recursive: true });
      writeFileSync(join(path, 'replays/tour.json'), JSON.stringify(replay));
      const tab = await open('replay=replays/tour.json', { path, viewport: { width: 320, height: 180 } });
      const ticks = replay.commands.reduce((sum, run) => sum + run.ticks, 0);
      for (let done = 0; done < ticks; done += 300) await tab.step(300);
      expect(await tab.state()).to.include({ scene, hash: replay.hash });
    });
  }
});
