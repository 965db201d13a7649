import { useLayoutEffect, useRef } from 'preact/hooks';
import { useControls } from '../Menus';
import type { Carrying } from './Carrying';

/** Pixels a second at a full lean, and for each press, which may be over before the next frame. */
const SPEED = 380;
const NUDGE = 6;
/** Seconds. After a stall, nothing leaps. */
const LONGEST_FRAME = 0.1;
const WAYS: Record<string, [number, number] | undefined> = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

interface DragHandlers {
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
}

/**
 * Arrows, the stick, and a drag by mouse or finger, as pixels rightward and downward. Spread the result on what is
 * dragged. The arrows and the stick count only while `takesArrows`.
 */
export function useSteering(
  { services }: Carrying,
  takesArrows: boolean,
  onMove: (x: number, y: number, isDrag: boolean) => void,
): DragHandlers {
  const move = useRef(onMove);
  move.current = onMove;
  const pointer = useRef({ id: -1, x: 0, y: 0 });

  useControls((control) => {
    const way = takesArrows ? WAYS[control] : undefined;
    if (way) onMove(way[0] * NUDGE, way[1] * NUDGE, false);
    return way !== undefined;
  });

  useLayoutEffect(() => {
    if (!takesArrows) return undefined;
    let before = performance.now();
    let frame = requestAnimationFrame(function steer() {
      const now = performance.now();
      const pixels = SPEED * Math.min(LONGEST_FRAME, (now - before) / 1000);
      const { x, y } = services.controls.heldInMenu();
      if (x !== 0 || y !== 0) move.current(x * pixels, -y * pixels, false);
      before = now;
      frame = requestAnimationFrame(steer);
    });
    return () => cancelAnimationFrame(frame);
  }, [services, takesArrows]);

  return {
    onPointerDown({ pointerId: id, clientX: x, clientY: y, currentTarget }) {
      (currentTarget as Element).setPointerCapture(id);
      pointer.current = { id, x, y };
    },
    onPointerMove({ pointerId: id, clientX: x, clientY: y, currentTarget }) {
      const last = pointer.current;
      if (id !== last.id || !(currentTarget as Element).hasPointerCapture(id)) return;
      pointer.current = { id, x, y };
      onMove(x - last.x, y - last.y, true);
    },
  };
}
