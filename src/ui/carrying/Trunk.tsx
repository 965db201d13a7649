import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { filledSlots, SLOTS, type Stack } from '../../actors/inventory';
import { t } from '../../text';
import { useMenus } from '../Menus';
import { Hint, Panel } from '../Panel';
import type { Carrying } from './Carrying';
import { nameOf } from './itemActions';
import { Slot } from './Slot';
import { useInventoryKey } from './useInventoryKey';

const COLUMNS = 4;

type Side = 'store' | 'fetch';

/** The inventory on one side and the trunk on the other. One press sends a stack across. */
export function Trunk({ c }: { c: Carrying }): VNode {
  const { world } = c;
  const menus = useMenus();
  const [{ side, place, remark }, setState] = useState<{ side: Side; place: number; remark?: string }>({
    side: 'store',
    place: 0,
  });
  const stacks: Record<Side, Stack[]> = { store: filledSlots(world), fetch: world.trunk };
  // The trunk always shows an empty place, since it is never full.
  const sizes = { store: SLOTS, fetch: Math.max(SLOTS, COLUMNS * Math.ceil((world.trunk.length + 1) / COLUMNS)) };
  const shown = stacks[side].at(place);

  useInventoryKey();

  const send = (from: Side, index: number): void => {
    const item = stacks[from].at(index)?.item;
    if (item === undefined) return;
    c.choose({ [from]: item });
    const isFull = world.events.some(({ type }) => type === 'inventoryFull');
    if (isFull) menus.sound('refuse');
    setState({
      side: from,
      place: index,
      remark: t(isFull ? 'carrying.full' : `carrying.${from}.done`, { item: nameOf(world, item) }),
    });
  };

  const half = (each: Side, heading: string): VNode => (
    <section class={each}>
      <h2>{heading}</h2>
      <div class="slots scrolls">
        {Array.from({ length: sizes[each] }, (_, index) => (
          <Slot
            key={index}
            c={c}
            stack={stacks[each].at(index)}
            onFocus={() => setState({ side: each, place: index })}
            onChoose={() => send(each, index)}
          />
        ))}
      </div>
    </section>
  );

  return (
    <Panel
      class="carrying trunk"
      heading={t('carrying.trunk')}
      onCancel={() => menus.pop()}
      hints={
        remark === undefined ? (
          <Hint control="action">{t(`carrying.${side}`)}</Hint>
        ) : (
          <span class="remark" role="status">
            {remark}
          </span>
        )
      }
    >
      <div class="halves">
        {half('store', t('carrying.carried', { count: stacks.store.length, slots: SLOTS }))}
        {half('fetch', t('carrying.stored'))}
      </div>
      <h3>{shown ? nameOf(world, shown.item) : t('carrying.empty')}</h3>
    </Panel>
  );
}
