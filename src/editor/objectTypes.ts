// All that the editor needs to be told of a type of object. Its form, handles and first values come from its schema.
import type { ObjectType, PlanOf } from '../schema/objects';
import type { IconName } from './icons';

export type { ObjectType };

interface ObjectTypeRow<Field extends PropertyKey = string> {
  en: string;
  ru: string;
  icon: IconName;
  /** The fields that a maker most often wants. The rest are a click away. */
  main?: Field[];
  /** It hangs in a doorway, and the two move together. */
  isDoor?: true;
}

export const OBJECT_TYPES: { [Type in ObjectType]: ObjectTypeRow<keyof PlanOf<Type>> } = {
  pickup: { en: 'Pickup', ru: 'Предмет', icon: 'pickup', main: ['item', 'count'] },
  door: { en: 'Door', ru: 'Дверь', icon: 'door', main: ['key', 'code'], isDoor: true },
  crate: { en: 'Crate', ru: 'Ящик', icon: 'crate', main: ['holds', 'pushable'] },
  teleporter: { en: 'Teleporter', ru: 'Переход', icon: 'teleporter', main: ['level', 'spawn', 'key'], isDoor: true },
  lift: { en: 'Lift', ru: 'Подъёмник', icon: 'lift' },
  lever: { en: 'Lever', ru: 'Рычаг', icon: 'lever', main: ['sets', 'actions'] },
  prop: { en: 'Model', ru: 'Модель', icon: 'prop' },
  spot: { en: 'Place to examine', ru: 'Место для осмотра', icon: 'spot', main: ['label', 'text', 'actions'] },
  person: { en: 'Person', ru: 'Персонаж', icon: 'person', main: ['model', 'label', 'actions'] },
  valve: { en: 'Valve', ru: 'Вентиль', icon: 'valve' },
  trunk: { en: 'Trunk', ru: 'Сундук', icon: 'trunk' },
  savePoint: { en: 'Save point', ru: 'Точка сохранения', icon: 'savePoint' },
  mechanism: { en: 'Mechanism', ru: 'Механизм', icon: 'lock', main: ['parts', 'solved', 'sets', 'actions'] },
  raft: { en: 'Raft', ru: 'Плот', icon: 'object' },
};
