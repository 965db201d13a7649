import * as z from 'zod/mini';
import type { Menus } from '../Menus';

const historyState = z.object({ menuDepth: z.int() });

const depthInHistory = (): number => z.safeParse(historyState, history.state).data?.menuDepth ?? 0;

/**
 * Makes the browser's Back close the top menu, by giving each menu an entry in its history. The entry of a menu that
 * was closed some other way stays, to be used by the next: taking it off would race with the player's own navigation.
 */
export function followBackButton(menus: Menus): void {
  let depth = depthInHistory();
  const addEntries = (): void => {
    while (depth < menus.closableCount) history.pushState({ menuDepth: ++depth }, '');
  };
  menus.onChange = addEntries;
  addEventListener('popstate', () => {
    const isBack = depthInHistory() < depth;
    depth = depthInHistory();
    if (!isBack) return;
    if (menus.closableCount === 0) return history.go(-depth - 1);
    menus.press('cancel');
    addEntries();
  });
}
