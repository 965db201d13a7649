import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { action } from '../../src/schema/script';
import { objectAtHand } from '../../src/systems/reach';
import { Playthrough } from '../../src/world/Playthrough';
import { ARENA_TOUR } from '../../tools/bot/arena';
import { play } from '../../tools/bot/play';
import { campaign } from '../support/campaign';
import { folderWith } from '../support/files';
import { useBrowser } from '../support/page';

const { game } = campaign;

describe('a tour of the arena', () => {
  const open = useBrowser({ paints: false });
  const tried = { weapons: new Set(), enemies: new Set(), items: new Set(), verbs: new Set() };
  let replay;

  before(async () => {
    const arena = await campaign.level('arena');
    const playthrough = new Playthrough(game, arena, { level: 'arena', spawn: 'default', seed: 3 });
    let atHand;
    const afterTick = (world, command) => {
      const fired = arena.plan.triggers.filter(({ id }) => world.here.fired.includes(id));
      for (const { actions } of [...fired, (command.action && atHand) || {}])
        for (const each of actions ?? []) tried.verbs.add(each.do);
      atHand = objectAtHand(world);
      for (const { item } of world.player.inventory) tried.items.add(item);
      for (const { id } of world.events.filter(({ type }) => type === 'enemyHurt')) {
        tried.weapons.add(world.player.weapon);
        tried.enemies.add(arena.plan.enemies.find((enemy) => enemy.id === id).kind);
      }
    };
    await play({ playthrough, load: async () => arena, afterTick }, ARENA_TOUR);
    replay = playthrough.replay();
  });

  it('tries every weapon, enemy, kind of item and script action', () => {
    const items = Object.entries(game.items);
    const kindsOf = (rows) => [...new Set(rows.map(([name, { kind }]) => kind ?? name))];
    expect([...tried.weapons]).to.have.members(Object.keys(game.weapons));
    expect([...tried.enemies]).to.have.members(Object.keys(game.enemies));
    expect(kindsOf(items.filter(([name]) => tried.items.has(name)))).to.have.members(kindsOf(items));
    expect([...tried.verbs]).to.have.members([...action._zod.propValues.do]);
  });

  it('is drawn without a fault, and ends on the same hash in the page', async function () {
    this.timeout(180_000);
    const path = folderWith()();
    cpSync('assets', path, { recursive: true });
    writeFileSync(join(path, 'replays/tour.json'), JSON.stringify(replay));
    const tab = await open('replay=replays/tour.json', { path, viewport: { width: 320, height: 180 } });
    const ticks = replay.commands.reduce((sum, run) => sum + run.ticks, 0);
    for (let done = 0; done < ticks; done += 150) await tab.step(150);
    expect(await tab.state()).to.include({ scene: 'ending', hash: replay.hash });
  });
});
