import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Item } from '../../schema/items';
import { say, t } from '../../text';
import { useControls, useMenus } from '../Menus';
import { Hint, Panel } from '../Panel';
import { Pager } from './Pager';
import { isCutShort, readOn } from './readOn';
import { useInventoryKey } from './useInventoryKey';

export function Reader({ document: { name, description = '', pages = [description] } }: { document: Item }): VNode {
  const menus = useMenus();
  const text = useRef<HTMLDivElement>(null);
  const [page, setPage] = useState(0);
  const [hasMore, setHasMore] = useState(false);
  const isLast = page === pages.length - 1;

  const measure = (): void => setHasMore(isCutShort(text.current));
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(measure);
    for (const part of text.current ? [text.current, ...text.current.children] : []) watcher.observe(part);
    return () => watcher.disconnect();
  }, [page]);

  const leaf = (by: number): void => {
    if (page + by < 0 || page + by >= pages.length) return;
    menus.sound('page');
    setPage(page + by);
  };
  useInventoryKey();
  useControls((control) => {
    if (control === 'left' || control === 'previous') leaf(-1);
    else if (control === 'right' || control === 'next') leaf(1);
    else if (control !== 'action') return false;
    else if (readOn(text.current)) return true;
    else if (isLast) menus.pop();
    else leaf(1);
    return true;
  });

  const hints = (
    <>
      <Hint control="action">{t(isLast && !hasMore ? 'carrying.putAway' : 'carrying.readOn')}</Hint>
      <Pager of="Page" shown={page} count={pages.length} turn={leaf} />
    </>
  );
  return (
    <Panel look="paper" class="carrying reader" heading={say(name)} onCancel={() => menus.pop()} hints={hints}>
      <div
        key={page}
        ref={text}
        class={`writing scrolls ${hasMore ? 'goes-on' : ''}`}
        onScroll={measure}
        onClick={() => readOn(text.current) || leaf(1)}
      >
        <p>{say(pages[page])}</p>
      </div>
    </Panel>
  );
}
