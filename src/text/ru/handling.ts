import type { handling as english } from '../en/handling';

export const handling = {
  'carrying.offer': 'Применить',
  'carrying.wanted': 'Здесь может пригодиться что-то из вещей.',
  'carrying.wrongItem': 'Здесь это не поможет.',
  'carrying.openCatch': 'Открыть',
  'carrying.onTheBack': 'На обороте',
  'carrying.plainView': 'Простой текст',
  'carrying.paperView': 'Как написано',
  'carrying.stamp': 'Штамп',
  'carrying.note': 'Приписка',
  'carrying.picture.drawing': 'Рисунок',
  'carrying.picture.photograph': 'Фотография',
} satisfies Record<keyof typeof english, string>;
