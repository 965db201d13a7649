import { expect } from 'chai';
import { randomStream } from '../../src/math/random';
import { notice } from '../../src/systems/SenseSystem';
import { Fighter, SURE } from '../../tools/bot/Fighter';
import { enemy, run } from '../support/world';
import { fight } from '../systems/fight';

describe('the bot', () => {
  it('does not stand reloading an empty shotgun while a crawler bites', () => {
    const { world, player, foe } = fight('shotgun', [enemy('crawler', [0, 0, 0.8], { health: 24 })]);
    player.inventory[0].count = 0;
    player.inventory.push({ item: 'boat-hook', count: 1 });
    notice(world, foe, player.position);
    const fighter = new Fighter(SURE, randomStream(1));
    expect(fighter.next(world)).to.deep.equal({ use: 'boat-hook' });
    while (world.tick < 600) run(world, 1, fighter.next(world) ?? {});
    expect(foe.health).to.equal(0);
    expect(player.health).to.be.above(80);
  });
});
