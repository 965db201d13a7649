import type { VNode } from 'preact';
import { ICON_BOX } from '../../input/touch/icons';

/** The picture on a touch button, at the size of the text round it. `strokes` is one of `ICONS`. */
export const TouchIcon = ({ strokes }: { strokes: string }): VNode => (
  <svg class="touch-icon" viewBox={ICON_BOX} aria-hidden="true">
    <path d={strokes} />
  </svg>
);
