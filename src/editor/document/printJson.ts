// Writes new values as the campaign's files are written: on one line where they fit.
import { entriesOf, isList, isRow } from './json';

const LINE_WIDTH = 120;

/** The habits of the file that a value goes into. */
export interface Layout {
  lineEnd: string;
  indentStep: string;
}

export const layoutOf = (text: string): Layout => ({
  lineEnd: /\r\n|\r|\n/.exec(text)?.[0] ?? '\n',
  indentStep: /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ',
});

export function printInline(value: unknown): string {
  if (isList(value)) return `[${value.map(printInline).join(', ')}]`;
  if (!isRow(value)) return JSON.stringify(value);
  const members = entriesOf(value).map(([key, each]) => `${JSON.stringify(key)}: ${printInline(each)}`);
  return members.length === 0 ? '{}' : `{ ${members.join(', ')} }`;
}

/** `indent` is that of the line on which the value starts. */
export function printJson(value: unknown, indent: string, layout: Layout): string {
  const inline = printInline(value);
  if (!(isList(value) || isRow(value)) || (indent.length + inline.length < LINE_WIDTH && !holdsTable(value))) {
    return inline;
  }
  const inner = indent + layout.indentStep;
  const members = isList(value)
    ? value.map((each) => printJson(each, inner, layout))
    : entriesOf(value).map(([key, each]) => `${JSON.stringify(key)}: ${printJson(each, inner, layout)}`);
  const [open, close] = isList(value) ? '[]' : '{}';
  const lines = members.map((member) => layout.lineEnd + inner + member).join(',');
  return open + lines + layout.lineEnd + indent + close;
}

/** A list of rows will grow, so it gets a line for each from the start. */
const holdsTable = (value: unknown): boolean =>
  isList(value) ? value.some(isRow) : isRow(value) && Object.values(value).some(holdsTable);
