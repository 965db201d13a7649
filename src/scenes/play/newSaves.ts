import type { Command } from '../../actors/Command';
import type { World } from '../../actors/World';

const asking = new WeakMap<object, boolean>();

/** Saving is the page's doing, so a command must tell the world of it. A game that never asks is never told. */
export function newSaves({ game, place, tally }: World, saves: number | undefined): Pick<Command, 'saves'> {
  if (saves === undefined || saves === tally.saves) return {};
  const plans = [place.plan, game.triggers, game.timers, game.objectives];
  return tally.saves !== undefined || plans.some(asksForSaves) ? { saves } : {};
}

function asksForSaves(plan: object): boolean {
  const asks = asking.get(plan) ?? JSON.stringify(plan).includes('"stat":"saves"');
  asking.set(plan, asks);
  return asks;
}
