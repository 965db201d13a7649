import type { sounds as english } from '../en/sounds';

export const sounds = {
  'sounds.left': '{sound}, слева',
  'sounds.right': '{sound}, справа',
  'sounds.ahead': '{sound}, впереди',
  'sounds.behind': '{sound}, сзади',
  'sounds.wading': 'Что-то бредёт по воде',
  'sounds.feeding': 'Что-то чавкает',
  'sounds.door-open': 'Со скрипом открывается дверь',
  'sounds.door-close': 'Закрывается дверь',
  'sounds.dry-fire': 'Щелчок: патронов нет',
  'sounds.heartbeat': 'Колотится сердце',
  'sounds.radio-static': 'Трещит радио',
  'sounds.tide': 'Шумит вода',
  'sounds.lift': 'Скрежещет подъёмник',
  'sounds.battering': 'Тяжёлые удары в дверь',
  'sounds.slam': 'Хлопает дверь',
  'sounds.splash': 'Тяжёлый всплеск',
  'sounds.pipes': 'Стучат трубы',
  'sounds.pursuit': 'Грохочущая музыка',
  'sounds.safe': 'Тихая музыка на пианино',
} satisfies Record<keyof typeof english, string>;
