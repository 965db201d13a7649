import * as z from 'zod/mini';
import { game } from '../src/schema/game';
import { levelPlan } from '../src/schema/level';
import { textTable } from '../src/schema/text';

/** JSON Schema's patterns have no flags, so one that ignores case must spell out both. Ours have letters only in ranges. */
const spelledOut = ({ source, ignoreCase }: RegExp): string =>
  ignoreCase ? source.replace(/a-[fz]/g, (range) => range + range.toUpperCase()) : source;

/** For text editors, by path. Draft 7 is the newest that they all read. */
export function jsonSchemas(): Map<string, object> {
  const schemas = Object.entries({ game, level: levelPlan, text: textTable }).map(([name, schema]) => {
    const patterns = new Map<string, string>();
    const written = z.toJSONSchema(schema, {
      target: 'draft-7',
      io: 'input',
      reused: 'ref',
      override: ({ zodSchema }) => {
        for (const { _zod } of zodSchema._zod.def.checks ?? [])
          if ('pattern' in _zod.def && _zod.def.pattern instanceof RegExp)
            patterns.set(_zod.def.pattern.source, spelledOut(_zod.def.pattern));
      },
    });
    const respell = (key: string, value: unknown): unknown =>
      key === 'pattern' && typeof value === 'string' ? (patterns.get(value) ?? value) : value;
    // The last two tell Visual Studio Code that the game reads such files too.
    const whole = { title: `A Low Water ${name} file`, ...written, allowComments: true, allowTrailingCommas: true };
    return [`example/schemas/${name}.schema.json`, JSON.parse(JSON.stringify(whole, respell)) as object] as const;
  });
  return new Map(schemas);
}
