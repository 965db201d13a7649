import type { ComponentChildren, VNode } from 'preact';
import { say, t } from '../text';
import { useLayer } from './menus/MenuLayer';

interface PanelProps {
  heading: string;
  /** `dark` is pale writing over the dimmed game; `paper` is a page of the log; `slip` lies over the view beneath. */
  look?: 'dark' | 'paper' | 'slip';
  class?: string;
  /** Left out, the menu cannot be backed out of. */
  onCancel?: () => void;
  /** Beside the heading. */
  aside?: ComponentChildren;
  /** In the foot, in place of the hint for choosing. */
  hints?: ComponentChildren;
  children?: ComponentChildren;
}

/** A menu's frame. Its way back is a button too, for a mouse or a finger. */
export function Panel({ heading, look = 'dark', onCancel, aside, hints, children, ...props }: PanelProps): VNode {
  useLayer().cancel = onCancel;
  return (
    <section class={`panel ${look} ${props.class ?? ''}`} role="dialog" aria-modal="true" aria-label={heading}>
      <div class="sheet">
        <header>
          <h1>{heading}</h1>
          {aside}
        </header>
        <div class="content scrolls">{children}</div>
        <footer>
          {hints ?? <Hint control="action">{t('shell.choose')}</Hint>}
          {onCancel && (
            <button class="back" tabIndex={-1} data-sound="cancel" onClick={onCancel}>
              <Key control="cancel" /> {t('shell.back')}
            </button>
          )}
        </footer>
      </div>
    </section>
  );
}

/** What is printed on the player's own key or button for a control. */
export const Key = ({ control }: { control: string }): VNode => <kbd>{say(`{${control}}`)}</kbd>;

/** Not shown on a touch screen. */
export const Hint = ({ control, children }: { control: string; children: ComponentChildren }): VNode => (
  <span class="key-hint">
    <Key control={control} /> {children}
  </span>
);
