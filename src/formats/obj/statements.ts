import { refuseAt, type Refuse } from '../importing/faults';
import type { SourceFile } from '../importing/ImportJob';
import { lenientText } from '../text';

/** A line of an OBJ or MTL file, with any lines that a backslash joins to it. */
export interface Statement {
  /** In lower case. */
  keyword: string;
  words: string[];
  line: number;
  refuse: Refuse;
}

const LONGEST_STATEMENT = 1_000_000;

export function* statementsOf(file: SourceFile): Generator<Statement> {
  let [count, carried] = [0, ''];
  for (const [text] of lenientText(file).matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    const line = ++count;
    if (carried === '' && text.trim() === '') continue;
    const refuse = refuseAt(file.name, `line ${line}`);
    // Names may hold a "#": "Material #25".
    const own = (/^\s*(usemtl|newmtl|mtllib|map_)/i.test(text) ? text : text.split('#', 1)[0]).trim();
    const isContinued = own.endsWith('\\');
    const statement = carried + (isContinued ? `${own.slice(0, -1)} ` : own);
    if (statement.length > LONGEST_STATEMENT) refuse(`it is over ${LONGEST_STATEMENT} characters long, the limit`);
    carried = isContinued ? statement : '';
    if (isContinued || statement === '') continue;
    const [keyword, ...words] = statement.trim().split(/\s+/);
    yield { keyword: keyword.toLowerCase(), words, line, refuse };
  }
}
