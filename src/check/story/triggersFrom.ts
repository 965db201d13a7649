import type { Trigger } from '../../schema/script';
import { elseOf } from '../../systems/scriptSources';
import type { ScriptAnalyser } from './ScriptAnalyser';
import { none, type StoryEvent, type StoryTrigger } from './Story';

/** An `else` is a second trigger, which repeats for as long as the first may yet fire. */
export function triggersFrom(
  analyser: ScriptAnalyser,
  { id, zone, repeats, actions, if: condition, else: otherwise }: Trigger,
  event: StoryEvent,
  source: string,
): StoryTrigger[] {
  const [tests, fired] = [analyser.tests(condition), analyser.fact('fired', id)];
  const first = { ...event, zone, repeats, script: analyser.script(actions, event), if: tests, fired };
  if (!otherwise) return [first];
  const isUnmet = [{ not: tests }, ...(repeats ? [] : [none(fired)])];
  const unmet = analyser.variables.variable('unmet', elseOf(source));
  return [
    first,
    { ...event, zone, repeats: true, script: analyser.script(otherwise, event), if: isUnmet, fired: unmet },
  ];
}
