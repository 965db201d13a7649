import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../formats/InputError';
import { say, t } from '../../text';
import { ItemView } from '../../view/ItemView';
import { useControls, useMenus } from '../Menus';
import { Panel } from '../Panel';
import type { Carrying } from './Carrying';
import { nameOf } from './itemActions';
import { paint } from './Picture';
import { readOn } from './readOn';
import { useInventoryKey } from './useInventoryKey';
import { useSteering } from './useSteering';

const RADIANS_PER_PIXEL = 0.009;
/** Pixels on a side. */
const PICTURE = 640;

/** An item in the round, to be turned over. */
export function Examine({ c, item }: { c: Carrying; item: string }): VNode {
  const menus = useMenus();
  const { stage, models } = c.services;
  const { model, description = '' } = c.world.game.items[item];
  const canvas = useRef<HTMLCanvasElement>(null);
  const words = useRef<HTMLDivElement>(null);
  const view = useRef<ItemView>(null);
  const [fault, setFault] = useState<string>();

  const show = (): void => void view.current?.photograph().then((image) => paint(canvas.current, image));
  useLayoutEffect(() => {
    const loading = ItemView.load(stage, models.files, model, PICTURE).then(
      (loaded) => {
        view.current = loaded;
        show();
      },
      (error: unknown) => setFault(messageOf(error)),
    );
    return () => void loading.then(() => view.current?.dispose());
  }, [stage, models, model]);

  const drag = useSteering(c, true, (x, y) => {
    view.current?.turn(x * RADIANS_PER_PIXEL, y * RADIANS_PER_PIXEL);
    show();
  });
  useInventoryKey();
  // The arrows are taken, so a long description is read on by the other button.
  useControls((control) => {
    if (control === 'action' && !readOn(words.current)) menus.pop();
    return control === 'action';
  });

  return (
    <Panel
      class="carrying examine"
      heading={nameOf(c.world, item)}
      onCancel={() => menus.pop()}
      hints={<span>{t('carrying.turnIt')}</span>}
    >
      <canvas ref={canvas} role="img" aria-label={nameOf(c.world, item)} {...drag} />
      <div ref={words} class="scrolls">
        <p>{say(description)}</p>
        <p class="hint">{fault}</p>
      </div>
    </Panel>
  );
}
