// What can happen wherever the player is: the game's triggers, its timers' running out, and the rise of a statistic.
import * as z from 'zod/mini';
import { GAME_FILE } from '../../schema/game';
import { levelPlan, LEVEL_VERSION } from '../../schema/level';
import { fromGameTrigger } from '../../systems/scriptSources';
import type { GameVariables } from './GameVariables';
import { ScriptAnalyser } from './ScriptAnalyser';
import { atLeast, none, put, type Move, type StoryTrigger } from './Story';
import { triggersFrom } from './triggersFrom';

/** For scripts that belong to no level. */
export const gameAnalyser = (variables: GameVariables): ScriptAnalyser =>
  new ScriptAnalyser(variables, '', z.parse(levelPlan, { version: LEVEL_VERSION }), []);

export const gameTriggers = (analyser: ScriptAnalyser): StoryTrigger[] =>
  analyser.variables.game.triggers.flatMap((trigger, index) => {
    const event = { label: `set off "${trigger.id}"`, file: GAME_FILE, path: `triggers[${index}]` };
    const both = triggersFrom(analyser, trigger, event, fromGameTrigger(trigger.id));
    return both.map((each) => ({ ...each, isGameWide: true }));
  });

/** The player may be as slow as to let any run out, and as quick as to let none. */
export const expiries = (analyser: ScriptAnalyser): Move[] =>
  Object.entries(analyser.variables.game.timers).map(([name, { actions }]) => {
    const event = {
      label: `let the timer "${name}" run out`,
      file: GAME_FILE,
      path: z.core.toDotPath(['timers', name]),
    };
    const { running, expired } = analyser.variables.timer(name);
    const first = [put(running, 0), put(expired, 1)];
    return { ...event, if: [atLeast(running)], first, script: analyser.script(actions, event) };
  });

/** The player may keep any statistic where it is, or raise it. Call it once every condition has been read. */
export const rises = (variables: GameVariables): Move[] =>
  [...variables.milestones].flatMap(([stat, byValue]) =>
    [...byValue]
      .sort(([a], [b]) => a - b)
      .map(([value, variable], index, all) => ({
        ...{ label: `let the statistic "${stat}" reach ${value}`, file: GAME_FILE, path: '' },
        if: [
          none(variable),
          ...(index > 0 ? [atLeast(all[index - 1][1])] : []),
          ...(stat === 'shots' ? [atLeast(variables.armed)] : []),
        ],
        first: [put(variable, 1)],
        script: [],
      })),
  );
