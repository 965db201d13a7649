import type { VNode } from 'preact';
import type { Stack } from '../../actors/inventory';
import { t } from '../../text';
import type { Carrying } from './Carrying';
import { countShown, isSwitchedOn, nameOf } from './itemActions';
import { Picture } from './Picture';

interface SlotProps {
  c: Carrying;
  stack: Stack | undefined;
  /** `chosen` is the one being acted on; `fits` and `unfit` say whether it combines with that. */
  look?: 'chosen' | 'fits' | 'unfit' | undefined;
  isReachable?: boolean;
  autofocus?: boolean;
  onFocus: () => void;
  onChoose: () => void;
}

export function Slot({ c, stack, look, isReachable = true, autofocus, onFocus, onChoose }: SlotProps): VNode {
  const { world } = c;
  const isOn = stack && isSwitchedOn(world, stack.item);
  const count = stack && countShown(world, stack);
  const tag = stack?.item === world.player.weapon ? t('carrying.held') : isOn && t('shell.on');
  return (
    <button
      class={`slot ${look ?? ''}`}
      aria-label={
        stack
          ? [nameOf(world, stack.item), count, tag || undefined].filter((part) => part !== undefined).join(', ')
          : t('carrying.empty')
      }
      aria-disabled={!stack || look === 'unfit'}
      tabIndex={isReachable ? 0 : -1}
      autofocus={autofocus}
      onFocus={onFocus}
      onClick={onChoose}
    >
      {stack && <Picture c={c} item={stack.item} />}
      {tag && <span class="tag">{tag}</span>}
      {count !== undefined && <span class={`count ${count === 0 ? 'spent' : ''}`}>{count}</span>}
    </button>
  );
}
