import type { Carrying } from './Carrying';
import { CodeLock } from './CodeLock';
import { Inventory } from './Inventory';
import { PaperMap } from './map/PaperMap';
import { Reader } from './Reader';
import { Trunk } from './Trunk';
import './carrying.css';

export const openInventory = (c: Carrying): void => c.services.menus.open(<Inventory c={c} />);

export const openMap = (c: Carrying): void => c.services.menus.open(<PaperMap c={c} />);

export const openTrunk = (c: Carrying): void => c.services.menus.open(<Trunk c={c} />);

export const openCodeLock = (c: Carrying, digits: number): void =>
  c.services.menus.open(<CodeLock c={c} digits={digits} />);

export const openDocument = (c: Carrying, item: string): void =>
  c.services.menus.open(<Reader document={c.world.game.items[item]} />);
