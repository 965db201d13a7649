import { refuseAt, type Refuse } from '../importing/faults';
import type { SourceFile } from '../importing/ImportJob';
import { lenientText } from '../text';

const LONGEST_LINE = 4096;
const COMMENT = /^(\/\/|#|;)/;
const MOST_WORDS = 256;

/** An SMD's lines, trimmed, with no blank ones and no comments. */
export class Lines {
  /** The comment just before the last line read, if there was one. */
  comment = '';
  private number = 0;
  private offset = 0;
  private readonly text: string;
  private readonly breaks = /\r\n?|\n/g;

  constructor(private readonly file: SourceFile) {
    this.text = lenientText(file);
  }

  readonly refuse: Refuse = (cause) => refuseAt(this.file.name, `line ${Math.max(1, this.number)}`)(cause);

  next(): string | undefined {
    this.comment = '';
    while (this.offset < this.text.length) {
      const end = this.breaks.exec(this.text)?.index ?? this.text.length;
      const line = this.text.slice(this.offset, end).trim();
      this.offset = this.breaks.lastIndex || this.text.length;
      this.number++;
      if (line.length > LONGEST_LINE) this.refuse(`it is over ${LONGEST_LINE} characters long, the limit`);
      if (COMMENT.test(line)) this.comment = line;
      else if (line !== '') return line;
    }
    return undefined;
  }

  /** The next line of a block, or nothing at its `end`. */
  nextIn(block: string): string | undefined {
    const line = this.next() ?? this.refuse(`it is cut short: the ${block} block has no "end"`);
    return /^end(\s*\/\/|$)/i.test(line) ? undefined : line;
  }
}

/** For lines of numbers, where "//" can only start a comment. */
export const wordsOf = (line: string): string[] => line.split('//', 1)[0].trim().split(/\s+/, MOST_WORDS);
