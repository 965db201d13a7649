import { wrapIndex } from '../../math/scalar';

export type FocusDirection = 'up' | 'down' | 'left' | 'right';

const FOCUSABLE = ':is(button, input, select, textarea, [tabindex]):not(:disabled, [tabindex="-1"], [inert] *)';
/** How much more a step to the side costs than one straight on. */
const SIDEWAYS_COST = 3;
/** Pixels by which neighbours may overlap. */
const OVERLAP = 4;
/** Of a scrolling region's height, for each press. */
const SCROLL_SHARE = 0.3;

type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

export function focusablesIn(root: Element): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((each) => each.getClientRects().length > 0);
}

export function focusableAround(target: EventTarget | null): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>(FOCUSABLE) : null;
}

/** The index of the box that a press leads to. Past the top or the bottom it wraps round, if it may. */
export function neighbourOf(from: Box, boxes: Box[], direction: FocusDirection, wraps: boolean): number | undefined {
  const isVertical = direction === 'up' || direction === 'down';
  const ahead = (to: Box): number =>
    ({
      up: from.top - to.bottom,
      down: to.top - from.bottom,
      left: from.left - to.right,
      right: to.left - from.right,
    })[direction];
  const [low, high] = isVertical ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
  const gap = (to: Box): number => Math.max(0, to[low] - from[high] + OVERLAP, from[low] - to[high] + OVERLAP);
  // Among those straight ahead, the best aligned wins.
  const skew = (to: Box): number => Math.abs(to[low] - from[low]) / 1000;
  const cost = (to: Box): number => ahead(to) + SIDEWAYS_COST * gap(to) + skew(to);
  const inFront = boxes.filter((to) => ahead(to) > -OVERLAP);
  const candidates = inFront.length === 0 && isVertical && wraps ? boxes : inFront;
  const best = candidates.toSorted((a, b) => cost(a) - cost(b)).at(0);
  return best && boxes.indexOf(best);
}

/** Moves the focus, or else scrolls text that is out of sight. Says whether the focus moved. */
export function moveFocus(root: Element, from: HTMLElement | undefined, direction: FocusDirection): boolean {
  const others = focusablesIn(root).filter((each) => each !== from);
  const pick = (among: HTMLElement[], wraps: boolean): HTMLElement | undefined => {
    if (!from) return among.at(0);
    const boxes = among.map((each) => each.getBoundingClientRect());
    const index = neighbourOf(from.getBoundingClientRect(), boxes, direction, wraps);
    return index === undefined ? undefined : among[index];
  };
  // Rows that have scrolled away lie under whatever is next to their region, and must come before it.
  const region = from?.closest('.scrolls');
  const inRegion = others.filter((each) => region?.contains(each));
  let next = pick(inRegion, false);
  if (!next && scroll(root, from, direction)) return false;
  next ??= pick(others, true);
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: 'nearest' });
  return next !== undefined;
}

function scroll(root: Element, from: HTMLElement | undefined, direction: FocusDirection): boolean {
  if (direction === 'left' || direction === 'right') return false;
  return [...root.querySelectorAll('.scrolls')].some((region) => {
    if (!region.contains(from ?? null) && focusablesIn(region).length > 0) return false;
    const before = region.scrollTop;
    region.scrollTop += region.clientHeight * SCROLL_SHARE * (direction === 'up' ? -1 : 1);
    return region.scrollTop !== before;
  });
}

/** Steps a slider or a list by one. Says whether the element is such a thing. */
export function adjust(target: HTMLElement | undefined, by: 1 | -1): boolean {
  if (target instanceof HTMLSelectElement) {
    target.selectedIndex = wrapIndex(target.selectedIndex + by, target.length);
  } else if (target instanceof HTMLInputElement && target.type === 'range') target.stepUp(by);
  else return false;
  for (const type of ['input', 'change']) target.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
