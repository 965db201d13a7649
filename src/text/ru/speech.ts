import type { speech as english } from '../en/speech';

export const speech = {
  'speech.topics': 'Что сказать',
  'speech.next': 'Дальше',
  'speech.log': 'Что было сказано',
  'speech.earlier': 'Раньше',
} satisfies typeof english;
