import { createContext, type VNode } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import type { MenuSound } from '../../audio/cues';
import type { Control } from '../../input/bindings';

/** Says whether it took the press. */
export type ControlHandler = (control: Control) => boolean;

export interface MenuListener {
  /** The highest is asked first. */
  rank: number;
  handler: ControlHandler;
}

/** What a view may do to the stack that it is on. */
export interface MenuStack {
  push(view: VNode): void;
  pop(): void;
  close(): void;
  redraw(): void;
  sound(name: MenuSound): void;
}

/** One view on the stack of menus. */
export interface MenuLayer {
  id: number;
  menus: MenuStack;
  view: VNode;
  listeners: Set<MenuListener>;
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

export const useMenus = (): MenuStack => useLayer().menus;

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
