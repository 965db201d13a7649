// Words as a pen, a typewriter and a press leave them. They stay text: only spans are put round them.
import type { VNode } from 'preact';
import { random, randomStream } from '../../../math/random';

interface Props {
  words: string;
}

/** Words that a pen writes before it is dipped again. */
const WORDS_A_DIP = 11;
/** One key in so many of a typewriter is out of true. */
const BENT_KEYS = 5;

/** From 0 to 1, and always the same for the same text in the same place. */
export function unevenness(text: string, place: number): number {
  let seed = place;
  for (let at = 0; at < text.length; at++) seed = (seed * 31 + text.charCodeAt(at)) >>> 0;
  return random(randomStream(seed));
}

/** Each word with the space that follows it. */
const wordsOf = (text: string): string[] => text.split(/(?<=\s)(?=\S)/);

export const Handwritten = ({ words }: Props): VNode => (
  <>
    {wordsOf(words).map((word, at) => {
      const ink = 1 - (at % WORDS_A_DIP) / WORDS_A_DIP;
      return (
        <span key={at} class="penned" style={{ '--wet': ink, '--off': unevenness(word, at) - 0.5 }}>
          {word}
        </span>
      );
    })}
  </>
);

export const Typed = ({ words }: Props): VNode => (
  <>
    {wordsOf(words).map((word, at) => (
      <span key={at} class="struck" style={{ '--wet': unevenness(word, at) }}>
        {word.split(/(\p{L}\p{M}*)/u).map((letter, place) =>
          place % 2 === 1 && letter.charCodeAt(0) % BENT_KEYS === 0 ? (
            <span key={place} class="bent" style={{ '--off': unevenness(letter, 0) - 0.5 }}>
              {letter}
            </span>
          ) : (
            letter
          ),
        )}
      </span>
    ))}
  </>
);

/** A line with a colon is a printed label and what was filled in after it. Any other is printed whole. */
export const Form = ({ words }: Props): VNode => (
  <>
    {words.split('\n').map((line, at) => {
      const [, label, entry] = /^(.*?[:：])(?:\s+|$)(.*)/.exec(line) ?? [];
      return label === undefined ? (
        <p key={at} class="printed">
          {line}
        </p>
      ) : (
        <p key={at} class="field">
          <span class="label">{label} </span>
          <span class="filled">
            <Handwritten words={entry ?? ''} />
          </span>
        </p>
      );
    })}
  </>
);
