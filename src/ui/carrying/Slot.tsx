import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Stack } from '../../actors/inventory';
import { ItemView } from '../../view/ItemView';
import { t } from '../text';
import type { Carrying } from './Carrying';
import { countShown, isSwitchedOn, nameOf } from './deeds';

/** An item's picture, taken from its model. If that cannot be had, its name stands in. */
export function Picture({ c, item }: { c: Carrying; item: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [failed, setFailed] = useState<string>();
  const { stage, models } = c.services;
  const { model } = c.world.game.items[item];
  useLayoutEffect(() => {
    const target = canvas.current;
    ItemView.portrait(stage, models.files, model).then(
      (image) => paint(target, image),
      () => setFailed(model),
    );
  }, [stage, models, model]);
  return failed === model ? (
    <small class="picture">{nameOf(c.world, item)}</small>
  ) : (
    <canvas key={model} ref={canvas} class="picture" />
  );
}

export function paint(canvas: HTMLCanvasElement | null, image: ImageData): void {
  if (!canvas) return;
  [canvas.width, canvas.height] = [image.width, image.height];
  canvas.getContext('2d')?.putImageData(image, 0, 0);
}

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
