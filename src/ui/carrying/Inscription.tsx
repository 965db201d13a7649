import type { VNode } from 'preact';
import type { Back } from '../../schema/items';
import { say } from '../../text';
import type { Face } from '../../view/itemHold';
import { EYE_DISTANCE } from '../../view/shaders/item';
import './paper/handwriting.css';
import './inscription.css';

/** In ems: a line's height, and a wide letter's width. */
const [LINE, LETTER] = [1.2, 0.62];
/** Wrapping leaves lines part empty. */
const SLACK = 1.35;

/** The picture runs from -1 to 1 across the shorter side of its box. */
const lengthOf = (halfWidths: number): string => `${50 * halfWidths}cqmin`;

/** Words on an item. They are the page's own text, laid over its picture in the same perspective. */
export function Inscription({ back, face }: { back: Back; face: Face }): VNode {
  const { middle, right, up, out, size } = face;
  const words = say(back.text);
  // The page's Y runs down.
  const axes = [right[0], -right[1], right[2], 0, -up[0], up[1], -up[2], 0, out[0], -out[1], out[2], 0, 0, 0, 0, 1];
  const place = [middle[0], -middle[1], middle[2]].map(lengthOf);
  const style = {
    width: lengthOf(size[0]),
    height: lengthOf(size[1]),
    fontSize: lengthOf(letterSizeOf(words, size)),
    transform: `translate3d(${place.join()}) matrix3d(${axes.join()})`,
    visibility: out[2] > 0 ? 'visible' : 'hidden',
  };
  return (
    <div class="inscription" style={{ perspective: lengthOf(EYE_DISTANCE) }} aria-hidden="true">
      <span class={back.kind} style={style}>
        {words}
      </span>
    </div>
  );
}

/** The largest at which it fits, whatever the language. */
function letterSizeOf(words: string, [width, height]: Face['size']): number {
  const longestWord = Math.max(...words.split(/\s/).map((word) => word.length));
  return Math.min(
    height / (LINE * words.split('\n').length),
    width / (LETTER * longestWord),
    Math.sqrt((width * height) / (LINE * LETTER * SLACK * words.length)),
  );
}
