import type { VNode } from 'preact';
import type { Item } from '../../schema/items';
import type { Carrying } from './Carrying';
import { CodeLock } from './CodeLock';
import { Inventory } from './Inventory';
import { PaperMap } from './map/PaperMap';
import { Reader } from './Reader';
import { Trunk } from './Trunk';
import './carrying.css';

export const inventoryView = (c: Carrying): VNode => <Inventory c={c} />;

export const mapView = (c: Carrying): VNode => <PaperMap c={c} />;

export const trunkView = (c: Carrying): VNode => <Trunk c={c} />;

export const codeLockView = (c: Carrying, digits: number): VNode => <CodeLock c={c} digits={digits} />;

export const documentView = (c: Carrying, document: Item): VNode => (
  <Reader document={document} host={c.services.folder.host} />
);
