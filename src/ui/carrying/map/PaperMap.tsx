import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../../depth/outline/trace';
import { clamp, wrapIndex } from '../../../math/scalar';
import { objectivesListed } from '../../../systems/objectives';
import { say, t } from '../../../text';
import { useControls, useMenus } from '../../Menus';
import { Key, Panel } from '../../Panel';
import type { Carrying } from '../Carrying';
import { Pager } from '../Pager';
import { useInventoryKey } from '../useInventoryKey';
import { useSteering } from '../useSteering';
import { nameOfFloor } from './atlas';
import { Drawing, extentOf } from './Drawing';
import { Glyph } from './Glyph';
import { MARK_KINDS, marksOf } from './marks';
import { useSheets } from './useSheets';
import './map.css';

/** In ems: the paper left bare round the plan, and the most that a metre takes up on the whole sheet. */
const MARGIN = 1.2;
const WIDEST_METRE = 2.6;
const CLOSER = 2.5;

interface Leaf {
  sheet: number;
  /** Left out, the floor that the player is on. */
  floor?: number;
  /** Given while zoomed in: the point in the middle. */
  closeOn?: Point;
}

export function PaperMap({ c }: { c: Carrying }): VNode {
  const { world } = c;
  const menus = useMenus();
  const paper = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 1, height: 1, em: 1 });
  const [leaf, setLeaf] = useState<Leaf>({ sheet: 0 });
  const { sheets, plans, floors, progress } = useSheets(c, leaf.sheet);

  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([{ target, contentRect }]) =>
      setSize({
        width: contentRect.width,
        height: contentRect.height,
        em: parseFloat(getComputedStyle(target).fontSize),
      }),
    );
    if (paper.current) watcher.observe(paper.current);
    return () => watcher.disconnect();
  }, []);

  const marked = floors.map(({ rooms }) => {
    const beside = new Set(rooms.map(({ visit }) => visit.id));
    return rooms.flatMap((room) => marksOf(world, room, plans, beside));
  });
  const playerFloor = marked.findIndex((marks) => marks.some(({ kind }) => kind === 'you'));
  const floor = leaf.floor ?? Math.max(0, playerFloor);
  const [rooms, marks] = [floors.at(floor)?.rooms ?? [], marked.at(floor) ?? []];

  // Every floor of a sheet has the same frame, so that stairs are found where they were left.
  const { low, high } = extentOf(floors.flatMap((each) => each.rooms));
  const fits = [size.width, size.height].map(
    (pixels, axis) => (pixels - 2 * MARGIN * size.em) / (high[axis] - low[axis]),
  );
  const whole = Math.max(Number.EPSILON, Math.min(...fits, WIDEST_METRE * size.em));
  const pixelsPerMetre = leaf.closeOn ? Math.max(whole * CLOSER, size.em) : whole;
  const middle = leaf.closeOn ?? [(low[0] + high[0]) / 2, (low[1] + high[1]) / 2];

  const show = (next: Leaf): void => {
    menus.sound('page');
    setLeaf(next);
  };
  const turnSheet = (by: number): void => {
    if (sheets.length > 1) show({ sheet: wrapIndex(leaf.sheet + by, sheets.length) });
  };
  const turnFloor = (to: number): void => {
    if (to >= 0 && to < floors.length) show({ ...leaf, floor: to });
  };
  const zoom = (): void => {
    const you = marks.find(({ kind }) => kind === 'you')?.position;
    show({ ...leaf, closeOn: leaf.closeOn ? undefined : you ? [you[0], you[2]] : middle });
  };
  useInventoryKey();
  useControls((control) => {
    if (control === 'map') menus.pop();
    else if (control === 'action') zoom();
    else if (control === 'left' || control === 'previous') turnSheet(-1);
    else if (control === 'right' || control === 'next') turnSheet(1);
    else if (control === 'up' || control === 'down') turnFloor(floor + (control === 'up' ? 1 : -1));
    else return false;
    return true;
  });
  const drag = useSteering(c, leaf.closeOn !== undefined, (x, y, isDrag) => {
    const moved = (from: Point, pixels: number, axis: number): number =>
      clamp(from[axis] + (isDrag ? -pixels : pixels) / pixelsPerMetre, low[axis], high[axis]);
    setLeaf((now) => (now.closeOn ? { ...now, closeOn: [moved(now.closeOn, x, 0), moved(now.closeOn, y, 1)] } : now));
  });

  const { title, visits } = sheets[leaf.sheet];
  const legend = [
    ...MARK_KINDS.filter((kind) => marks.some((mark) => mark.kind === kind)),
    ...(rooms.some(({ plan }) => plan.water.length > 0) ? (['water'] as const) : []),
  ];
  const hints = (
    <>
      <button class="zoom" tabIndex={-1} data-sound="none" onClick={zoom}>
        <span class="key-hint">
          <Key control="action" />
        </span>{' '}
        {t(leaf.closeOn ? 'carrying.zoomOut' : 'carrying.zoomIn')}
      </button>
      <span class="lead">
        {objectivesListed(world).map((text) => (
          <span key={text}>{say(text)}</span>
        ))}
      </span>
    </>
  );

  return (
    <Panel
      look="paper"
      class="carrying map"
      heading={say(title)}
      aside={<Pager of="Sheet" shown={leaf.sheet} count={sheets.length} wraps turn={turnSheet} />}
      hints={hints}
      onCancel={() => menus.pop()}
    >
      <div
        ref={paper}
        class="drawing"
        aria-busy={progress === 'drawing'}
        onWheel={({ deltaY }) => deltaY < 0 === !leaf.closeOn && zoom()}
        {...drag}
      >
        <Drawing
          frame={{ ...size, middle, pixelsPerMetre }}
          rooms={rooms}
          beneath={floors.flatMap((each, index) => (index === floor ? [] : each.rooms))}
          marks={marks}
          current={world.level}
          namesRooms={visits[0].plan.chart !== undefined}
        />
        <p class="hint" role="status">
          {progress !== 'drawn' && t(`carrying.${progress}`)}
        </p>
      </div>
      <aside class="scrolls">
        {floors.length > 1 && (
          <nav class="floors">
            {floors.map((_, index) => (
              <button
                key={index}
                tabIndex={-1}
                data-sound="none"
                aria-current={index === floor}
                onClick={() => turnFloor(index)}
              >
                {nameOfFloor(floors, index)}
              </button>
            ))}
          </nav>
        )}
        <ul>
          {legend.map((kind) => (
            <li key={kind}>
              <svg viewBox="-12 -12 24 24">
                <Glyph kind={kind} />
              </svg>
              {t(`carrying.mark.${kind}`)}
            </li>
          ))}
        </ul>
      </aside>
    </Panel>
  );
}
