import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Host } from '../../project/Host';
import type { Item } from '../../schema/items';
import { say, t } from '../../text';
import { useControls, useMenus } from '../Menus';
import { Hint, Key, Panel } from '../Panel';
import { Pager } from './Pager';
import { isCutShort, readOn } from './readOn';
import { useChunk } from './useChunk';
import { useInventoryKey } from './useInventoryKey';

/** A player who finds one hand hard to read will find the next so too. */
let prefersPlain = false;

export function Reader({ document, host }: { document: Item; host: Host }): VNode {
  const { name, description = '', pages = [description], paper } = document;
  const { module, fault } = useChunk(
    paper && (() => import(/* webpackChunkName: "stagecraft-paper" */ './paper/Leaf')),
  );
  const [isPlain, setPlain] = useState(prefersPlain);
  const switchView = (): void => setPlain((prefersPlain = !isPlain));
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
  }, [page, module, isPlain]);

  const leaf = (by: number): void => {
    if (page + by < 0 || page + by >= pages.length) return;
    menus.sound('page');
    setPage(page + by);
  };
  useInventoryKey();
  useControls((control) => {
    if (control === 'left' || control === 'previous') leaf(-1);
    else if (control === 'right' || control === 'next') leaf(1);
    else if (control === 'map' && paper) switchView();
    else if (control !== 'action') return false;
    else if (readOn(text.current)) return true;
    else if (isLast) menus.pop();
    else leaf(1);
    return true;
  });

  const hints = (
    <>
      <Hint control="action">{t(isLast && !hasMore ? 'carrying.putAway' : 'carrying.readOn')}</Hint>
      {paper && (
        <button class="view" tabIndex={-1} data-sound="page" onClick={switchView}>
          <span class="key-hint">
            <Key control="map" />
          </span>{' '}
          {t(isPlain ? 'carrying.paperView' : 'carrying.plainView')}
        </button>
      )}
      <Pager of="Page" shown={page} count={pages.length} turn={leaf} />
    </>
  );
  const isStyled = paper !== undefined && fault === undefined;
  return (
    <Panel
      look={isStyled && !isPlain ? 'dark' : 'paper'}
      class="carrying reader"
      heading={say(name)}
      onCancel={() => menus.pop()}
      hints={hints}
    >
      <div
        key={`${page} ${isPlain}`}
        ref={text}
        class={`writing scrolls ${hasMore ? 'goes-on' : ''}`}
        onScroll={measure}
        onClick={() => readOn(text.current) || leaf(1)}
      >
        {paper && module && <module.Leaf {...{ paper, isPlain, host }} page={page + 1} words={say(pages[page])} />}
        {!isStyled && <p>{say(pages[page])}</p>}
        {fault !== undefined && <p class="hint">{fault}</p>}
      </div>
    </Panel>
  );
}
