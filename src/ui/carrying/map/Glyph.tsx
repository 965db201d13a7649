import type { VNode } from 'preact';
import type { MarkKind } from './marks';

/** Each is drawn within 10 units of its middle, and differs from the rest in shape as well as colour. */
export const GLYPH_UNITS = 20;

const PATHS: Record<MarkKind | 'water', string> = {
  you: 'M0 11L-8-8L0-3.5L8-8Z',
  fits: 'M-2 0a3.5 3.5 0 1 0-7 0a3.5 3.5 0 1 0 7 0H9V5M5 0V4',
  locked: 'M-6-1H6V8H-6ZM-3.5-1V-4a3.5 3.5 0 0 1 7 0V-1H2.8V-4a2.8 2.8 0 0 0-5.6 0V-1Z',
  untried: 'M-3.5-3.5a3.6 3.6 0 1 1 5.4 3Q0 .6 0 2.5M0 6v.6',
  open: 'M-8-3.5H8V3.5H-8Z',
  item: 'M0-6L6 0L0 6L-6 0Z',
  save: 'M0-4Q-4-7-8-5V6Q-4 4 0 7Q4 4 8 6V-5Q4-7 0-4V7',
  trunk: 'M-8 6V-2Q-8-6-4-6H4Q8-6 8-2V6ZM-8-1H8M0-2V2',
  valve: 'M7 0A7 7 0 1 0-7 0A7 7 0 1 0 7 0H-7M0-7V7',
  water: 'M-9-3q2.2-4 4.5 0t4.5 0t4.5 0t4.5 0M-9 4q2.2-4 4.5 0t4.5 0t4.5 0t4.5 0',
};

export function Glyph({ kind, transform }: { kind: keyof typeof PATHS; transform?: string }): VNode {
  return (
    <g class={`glyph ${kind}`} transform={transform}>
      {(kind === 'untried' || kind === 'fits' || kind === 'you') && <circle r={kind === 'untried' ? 9 : 11} />}
      <path d={PATHS[kind]} />
    </g>
  );
}
