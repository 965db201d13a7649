import { InputError } from '../InputError';
import { quoted, refuseAt, type Refuse } from '../importing/faults';
import { readNumber, type ImportBudget } from '../importing/limits';

export interface Word {
  text: string;
  /** In lower case; empty if it was in quotes, where nothing is a keyword. */
  keyword: string;
  line: number;
}

const LONGEST_WORD = 1024;
const LINE_BREAK = /\r\n?|\n/g;
/** Space, a comment of each kind, text in quotes, a brace, or a bare word, of which one too long is enough. */
const PIECE = /\s+|\/\/.*|\/\*[^]*?(?:\*\/|$)|["“][^"”\r\n]*["”]?|[{}]|(?:[^\s{}"“/]|\/(?![/*])){1,1025}/y;
const END_OF_DOS_FILE = '\x1a';
const REST_OF_LINE = /.*/y;

/** A QC file's words, to be taken in order. */
export class Words {
  private at = 0;

  constructor(
    readonly file: string,
    private readonly words: Word[],
    /** The word that these follow, to blame if they run out. */
    private readonly head?: Word,
  ) {}

  /** At the last word taken. */
  get refuse(): Refuse {
    return refuseAt(this.file, `line ${(this.words[this.at - 1] ?? this.head)?.line ?? 1}`);
  }

  peek(): Word | undefined {
    return this.words.at(this.at);
  }

  next(): Word | undefined {
    return this.at < this.words.length ? this.words[this.at++] : undefined;
  }

  text(what: string): string {
    const word = this.next();
    if (word && !isBrace(word)) return word.text;
    return this.refuse(`${quoted(this.head?.text ?? '')} lacks ${what}`);
  }

  number(what: string): number {
    return readNumber(this.text(what), this.refuse);
  }

  /** Whether another word follows on this line. */
  hasMoreOnLine(): boolean {
    const word = this.peek();
    return word !== undefined && !isBrace(word) && word.line === (this.words[this.at - 1] ?? this.head)?.line;
  }

  /** Takes words up to the first that `isNext` outside any braces, as the arguments of the last word taken. */
  argumentsUpTo(isNext: (word: Word) => boolean): Words {
    const first = this.at;
    const open: Word[] = [];
    for (let word = this.peek(); word && (open.length > 0 || !isNext(word)); word = this.peek()) {
      this.at++;
      if (word.keyword === '{') open.push(word);
      if (word.keyword === '}' && !open.pop()) this.refuse('this "}" closes nothing');
    }
    if (open.length > 0) throw new InputError(this.file, `line ${open[0].line}: this "{" is never closed`);
    return new Words(this.file, this.words.slice(first, this.at), this.words[first - 1]);
  }
}

export const isBrace = ({ keyword }: Word): boolean => keyword === '{' || keyword === '}';

export function readWords(file: string, source: string, budget: ImportBudget): Words {
  const words: Word[] = [];
  let line = 1;
  const refuse: Refuse = (cause) => refuseAt(file, `line ${line}`)(cause);
  for (let at = 0; at < source.length;) {
    const isRemark = words.at(-1)?.line !== line && /[#;]/.test(source[at]);
    const pattern = isRemark ? REST_OF_LINE : PIECE;
    pattern.lastIndex = at;
    const piece = pattern.exec(source)?.[0] ?? source[at];
    at += piece.length;
    budget.spend('words of QC', /^\s/.test(piece) ? 0 : 1, refuse);
    if (piece.startsWith('/*') && !piece.slice(2).endsWith('*/')) refuse('this comment is never closed');
    if (isRemark || piece === END_OF_DOS_FILE || /^(\s|\/[/*])/.test(piece)) {
      while (LINE_BREAK.test(piece)) line++;
      continue;
    }
    if (piece.length > LONGEST_WORD) refuse(`a word is over ${LONGEST_WORD} characters long, the limit`);
    // One in front of a "$" would hide the command. Tabs may be in quotes.
    if (/(?!\t)\p{Cc}/u.test(piece)) refuse(`${quoted(piece)} holds a control character`);
    const isQuoted = /^["“]/.test(piece);
    if (isQuoted && !/.["”]$/s.test(piece)) refuse(`the quotes of ${quoted(piece.slice(1))} are never closed`);
    words.push(
      isQuoted ? { text: piece.slice(1, -1), keyword: '', line } : { text: piece, keyword: piece.toLowerCase(), line },
    );
  }
  return new Words(file, words);
}
