import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { stackOf } from '../../actors/inventory';
import { messageOf } from '../../formats/InputError';
import { catchOn, isOpen } from '../../systems/ExamineSystem';
import { say, t } from '../../text';
import type { Face } from '../../view/itemHold';
import { ItemView } from '../../view/ItemView';
import { useControls, useMenus } from '../Menus';
import { Key, Panel } from '../Panel';
import type { Carrying } from './Carrying';
import { nameOf } from './itemActions';
import { paint, Picture } from './Picture';
import { readOn } from './readOn';
import { useChunk } from './useChunk';
import { useInventoryKey } from './useInventoryKey';
import { useSteering } from './useSteering';

const RADIANS_PER_PIXEL = 0.009;
/** Pixels on a side. */
const PICTURE = 640;
/** The cosine of the angle to the eye within which the back is noticed. */
const FACING = 0.7;

/** An item in the round, to be turned over and opened. */
export function Examine({ c, item }: { c: Carrying; item: string }): VNode {
  const menus = useMenus();
  const { world } = c;
  const { stage, models } = c.services;
  const { model, description = '', back, catch: itemCatch } = world.game.items[item];
  const canvas = useRef<HTMLCanvasElement>(null);
  const words = useRef<HTMLDivElement>(null);
  const view = useRef<ItemView>(null);
  const [fault, setFault] = useState<string>();
  const [face, setFace] = useState<Face>();
  const [found, setFound] = useState<'back' | 'catch'>();
  const chunk = useChunk(back && (() => import(/* webpackChunkName: "stagecraft-inscription" */ './Inscription')));
  const Inscription = chunk.module?.Inscription;

  const show = (): void => {
    const shownFace = back && view.current?.back(back);
    void view.current?.photograph().then((image) => {
      paint(canvas.current, image);
      setFace(shownFace);
    });
  };
  useLayoutEffect(() => {
    const loading = ItemView.load(stage, models.files, model, PICTURE).then(
      (loaded) => {
        view.current = loaded;
        if (isOpen(world, item)) loaded.open(Infinity);
        show();
      },
      (error: unknown) => setFault(messageOf(error)),
    );
    return () => void loading.then(() => view.current?.dispose());
  }, [stage, models, model]);

  // A model that cannot be had must not hide what the story needs.
  const isBackSeen = back !== undefined && (fault !== undefined || (face?.out[2] ?? 0) > FACING);
  useLayoutEffect(() => {
    if (!isBackSeen || found === 'back') return;
    menus.sound('page');
    if (back.sets !== undefined && !world.flags.includes(back.sets)) c.choose({ turnOver: item });
    setFound('back');
  }, [isBackSeen]);

  const [opened, setOpened] = useState<number>();
  useLayoutEffect(() => {
    if (opened === undefined) return undefined;
    let frame = requestAnimationFrame(function open() {
      const seconds = stage.comfort.reducedMotion ? Infinity : (performance.now() - opened) / 1000;
      if (!view.current?.open(seconds)) frame = requestAnimationFrame(open);
      show();
    });
    return () => cancelAnimationFrame(frame);
  }, [opened]);
  const canOpen = opened === undefined && catchOn(world, item) !== undefined;
  const open = (): void => {
    c.choose({ openCatch: item });
    setOpened(performance.now());
    setFound('catch');
  };

  const drag = useSteering(c, true, (x, y) => {
    view.current?.turn(x * RADIANS_PER_PIXEL, y * RADIANS_PER_PIXEL);
    show();
  });
  useInventoryKey();
  // The arrows are taken, so a long description is read on by the other button.
  useControls((control) => {
    if (control !== 'action') return false;
    if (readOn(words.current)) return true;
    if (canOpen) open();
    else menus.pop();
    return true;
  });

  const hints = canOpen ? (
    <button class="pull" tabIndex={-1} data-sound="none" onClick={open}>
      <span class="key-hint">
        <Key control="action" />
      </span>{' '}
      {itemCatch?.label === undefined ? t('carrying.openCatch') : say(itemCatch.label)}
    </button>
  ) : (
    <span>{t('carrying.turnIt')}</span>
  );
  const prize = itemCatch?.gives?.item ?? itemCatch?.becomes;
  return (
    <Panel class="carrying examine" heading={nameOf(world, item)} onCancel={() => menus.pop()} hints={hints}>
      <div class="held">
        <canvas ref={canvas} role="img" aria-label={nameOf(world, item)} {...drag} />
        {Inscription && back && face && <Inscription back={back} face={face} />}
      </div>
      <div ref={words} class="scrolls" aria-live="polite">
        {found === undefined && <p>{say(description)}</p>}
        {found === 'back' && back && (
          <>
            <h2>{t('carrying.onTheBack')}</h2>
            <p>{say(back.text)}</p>
            <p class="remark">{say(back.remark ?? '')}</p>
          </>
        )}
        {found === 'catch' && <p>{say(itemCatch?.remark ?? description)}</p>}
        {found === 'catch' && prize !== undefined && (
          <p class="prize remark">
            <Picture c={c} item={prize} />
            {t(stackOf(world.player, prize) ? 'hud.itemTaken' : 'carrying.drop.done', { item: nameOf(world, prize) })}
          </p>
        )}
        <p class="hint">{fault}</p>
      </div>
    </Panel>
  );
}
