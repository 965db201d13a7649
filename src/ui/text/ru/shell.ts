import type { shell as english } from '../en/shell';

export const shell = {
  'shell.back': 'Назад',
  'shell.choose': 'Выбрать',
  'shell.on': 'Вкл.',
  'shell.off': 'Выкл.',
  'shell.cancel': 'Отмена',
} satisfies Record<keyof typeof english, string>;
