import * as z from 'zod/mini';
import { keysAt } from '../schema/namesIn';
import type { Fault } from './Finding';
import { nearName, suggestion } from './nearName';

type Issue = z.core.$ZodIssue;

/** All of a value's faults. A misspelt key is one fault, and not a stray key and a missing one. */
export function schemaFaults(schema: z.ZodMiniType, value: unknown): Fault[] {
  const issues = z.safeParse(schema, value, { reportInput: true }).error?.issues ?? [];
  const meant = new Set<string>();
  const strays = issues.flatMap((issue) => {
    if (issue.code !== 'unrecognized_keys') return [];
    const known = keysAt(schema, value, issue.path);
    const unused = known.filter((key) => !Object.hasOwn(issue.input ?? {}, key));
    return issue.keys.map((key) => {
      const near = nearName(key, unused);
      if (near !== undefined) meant.add(z.core.toDotPath([...issue.path, near]));
      const advice = suggestion(key, unused, known.length > 0 ? `; expected one of ${known.join(', ')}` : '');
      return { path: z.core.toDotPath([...issue.path, key]), cause: `there is no such key${advice}` };
    });
  });
  const others = issues
    .filter(({ code }) => code !== 'unrecognized_keys')
    .map((issue) => ({ path: z.core.toDotPath(issue.path), cause: causeOf(issue) }));
  return [...strays, ...others.filter(({ path }) => !meant.has(path))];
}

function causeOf(issue: Issue): string {
  const { input, choices } = choiceIn(issue);
  if (input === undefined && issue.code !== 'custom') return 'it is missing';
  if (typeof input !== 'string' || choices.length === 0) return issue.message.replace(/^Invalid input: /, '');
  return `there is no "${input}"${suggestion(input, choices, `; expected one of ${choices.join(', ')}`)}`;
}

/** What was written, and the words that would have done if it had to be one of a list. */
function choiceIn(issue: Issue): { input: unknown; choices: string[] } {
  const wordsAmong = (values: readonly unknown[]): string[] => values.filter((value) => typeof value === 'string');
  if (issue.code === 'invalid_value') return { input: issue.input, choices: wordsAmong(issue.values) };
  if (issue.code !== 'invalid_union' || issue.discriminator === undefined) return { input: issue.input, choices: [] };
  const input = (issue.input as Record<string, unknown>)[issue.discriminator];
  return { input, choices: wordsAmong(('options' in issue && issue.options) || []) };
}
