import type { VNode } from 'preact';
import { t } from '../../text';
import { Hint, Key } from '../Panel';
import './closeUp.css';

/** The little that is written over a close-up. Places are in pixels. */
export interface CloseUpShowing {
  /** Round the chosen part. */
  mark?: { left: number; top: number; width: number; height: number } | undefined;
  /** The chosen part's name and state, or what came of a try. */
  status: string;
  canDrag: boolean;
  isGripped: boolean;
  /** It is playing, or is solved. */
  isBusy: boolean;
  list?: { options: string[]; current: number } | undefined;
  broadcast?: { text: string; clarity: number } | undefined;
}

interface Props extends CloseUpShowing {
  onPick: (option: number) => void;
  onLeave: () => void;
}

const inPixels = (box: Record<string, number>): Record<string, string> =>
  Object.fromEntries(Object.entries(box).map(([key, pixels]) => [key, `${pixels}px`]));

export function CloseUpView({
  mark,
  status,
  canDrag,
  isGripped,
  isBusy,
  list,
  broadcast,
  onPick,
  onLeave,
}: Props): VNode {
  const isMoving = isGripped && canDrag;
  return (
    <>
      {mark && !isBusy && <div class={`mark ${isGripped ? 'gripped' : ''}`} style={inPixels(mark)} />}
      <p class="broadcast" role="status" style={{ opacity: 0.45 + 0.55 * (broadcast?.clarity ?? 0) }}>
        {broadcast?.text}
      </p>
      {list && (
        <div class="options on-paper scrolls" role="listbox">
          {list.options.map((text, index) => (
            <button
              key={index}
              ref={(button) => void (index === list.current && button?.scrollIntoView({ block: 'nearest' }))}
              role="option"
              tabIndex={-1}
              aria-selected={index === list.current}
              onClick={() => onPick(index)}
            >
              {text}
            </button>
          ))}
        </div>
      )}
      <footer>
        <p class="status" role="status">
          {status}
        </p>
        {!isBusy && (
          <span class="help">
            <span class="key-hint">
              <kbd>← ↕ →</kbd> {t(isMoving ? 'mechanisms.move' : 'mechanisms.choose')}
            </span>
            <Hint control="action">
              {t(isMoving ? 'mechanisms.letGo' : canDrag ? 'mechanisms.hold' : 'mechanisms.work')}
            </Hint>
            <span class="touch-hint">{t(canDrag ? 'mechanisms.drag' : 'mechanisms.tap')}</span>
          </span>
        )}
        <button class="leave" tabIndex={-1} onClick={onLeave}>
          <span class="key-hint">
            <Key control="cancel" />
          </span>{' '}
          {t('mechanisms.leave')}
        </button>
      </footer>
    </>
  );
}
