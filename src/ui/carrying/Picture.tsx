import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ItemView } from '../../view/ItemView';
import type { Carrying } from './Carrying';
import { nameOf } from './itemActions';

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
