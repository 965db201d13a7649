import { createContext, type VNode } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import type { Control } from '../../input/bindings';
import type { Menus } from '../Menus';

/** Says whether it took the press. */
export type ControlHandler = (control: Control) => boolean;

export interface Listener {
  /** The highest is asked first. */
  rank: number;
  handler: ControlHandler;
}

/** One view on the stack of menus. */
export interface MenuLayer {
  id: number;
  menus: Menus;
  view: VNode;
  listeners: Set<Listener>;
  cancel?: (() => void) | undefined;
  /** Where the focus returns when the layer is uncovered. */
  focused?: HTMLElement;
}

export const MenuLayerContext = createContext<MenuLayer | undefined>(undefined);

export function useLayer(): MenuLayer {
  const layer = useContext(MenuLayerContext);
  if (!layer) throw new Error('This component must be shown through Menus.');
  return layer;
}

export const useMenus = (): Menus => useLayer().menus;

let lastRank = 0;

/** While its layer is on top, the component is offered each press: before its parents, and before the focus moves. */
export function useControls(handler: ControlHandler): void {
  const { listeners } = useLayer();
  const [listener] = useState(() => ({ rank: ++lastRank, handler }));
  listener.handler = handler;
  useLayoutEffect(() => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [listeners, listener]);
}
