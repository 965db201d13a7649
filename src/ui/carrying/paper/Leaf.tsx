import type { VNode } from 'preact';
import type { Host } from '../../../project/Host';
import type { Paper } from '../../../schema/paper';
import { say, t } from '../../../text';
import { Figure } from './Figure';
import { Form, Handwritten, Typed, unevenness } from './lettering';
import './handwriting.css';
import './paper.css';

interface LeafProps {
  paper: Paper;
  /** From 1. */
  page: number;
  words: string;
  isPlain: boolean;
  host: Host;
}

const LETTERING = { handwritten: Handwritten, typed: Typed, form: Form };

/** One page of a document, as the thing that it is or else as plain text. Both say the same. */
export function Leaf({ paper, page, words, isPlain, host }: LeafProps): VNode {
  const onPage = <Mark extends { page: number }>(marks: Mark[]): Mark[] => marks.filter((mark) => mark.page === page);
  const [stamps, notes] = [onPage(paper.stamps), onPage(paper.notes)];
  const figures = onPage(paper.pictures).map((picture, at) => <Figure key={at} {...{ picture, host, isPlain }} />);
  if (isPlain) {
    const told = (kind: 'stamp' | 'note', marks: { text: string }[]): VNode[] =>
      marks.map(({ text }, at) => (
        <p key={at}>
          <i>{t(`carrying.${kind}`)}:</i> {say(text)}
        </p>
      ));
    return (
      <article class="transcript">
        <p>{words}</p>
        {told('note', notes)}
        {told('stamp', stamps)}
        {figures}
      </article>
    );
  }
  const Lettering = LETTERING[paper.kind];
  // Never upright, and the same at each reading.
  const askew = (text: string, degrees: number): string => `${-degrees * (0.5 + unevenness(text, 0))}deg`;
  return (
    <article class={`leaf leaf-${paper.kind} folds-${paper.folds}`} style={{ '--pen': paper.ink }}>
      {figures.length > 0 && <div class="figures">{figures}</div>}
      <div class="words">
        <Lettering words={words} />
      </div>
      <div class="marks">
        {notes.map(({ text, colour }, at) => (
          <p key={at} class="added" style={{ color: colour, rotate: askew(text, 2) }}>
            <Handwritten words={say(text)} />
          </p>
        ))}
        {stamps.map(({ text, colour }, at) => (
          <p key={at} class="stamp" style={{ color: colour, rotate: askew(text, at % 2 === 0 ? 7 : -5) }}>
            {say(text)}
          </p>
        ))}
      </div>
    </article>
  );
}
