import type { VNode } from 'preact';
import { t } from '../../text';

interface PagerProps {
  of: 'Page' | 'Sheet';
  /** From 0. */
  shown: number;
  count: number;
  /** Whether the first follows the last. */
  wraps?: boolean;
  turn: (by: number) => void;
}

/** "‹ 2 / 5 ›", for a mouse or a finger. A single page needs none. */
export function Pager({ of, shown, count, wraps = false, turn }: PagerProps): VNode | null {
  const arrow = (way: 'earlier' | 'later', by: number, mark: string): VNode => (
    <button
      tabIndex={-1}
      data-sound="none"
      aria-label={t(`carrying.${way}${of}`)}
      disabled={!wraps && (shown + by < 0 || shown + by >= count)}
      onClick={() => turn(by)}
    >
      {mark}
    </button>
  );
  if (count < 2) return null;
  return (
    <span class="pager">
      {arrow('earlier', -1, '‹')}
      {shown + 1} / {count}
      {arrow('later', 1, '›')}
    </span>
  );
}
