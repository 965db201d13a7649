// The parlour: Matron wants the forecast, sees through a kind lie, and pays for the truth.
import { topicsOffered } from '../../../src/systems/conversations';
import { standAt, until, use, type Job } from '../jobs';

const say = (...texts: string[]): Job =>
  function* (world) {
    for (const text of texts) {
      while (topicsOffered(world).length === 0) yield {};
      const offer = topicsOffered(world).find(({ topic }) => topic.text === `parlour.${text}`);
      if (!offer) throw new Error(`"${text}" is not on offer`);
      yield { topic: offer.index };
    }
  };

const listen = [use('wireless'), until(({ scripts }) => !scripts.some(({ source }) => source === 'wing/wireless'))];

export const parlour: Job[] = [
  ...[use('matron'), say('year', 'who', 'bye')],
  ...[...listen, use('matron'), say('news', 'fine', 'bye')],
  ...[...listen, use('matron'), say('wet', 'news', 'rain', 'bye')],
  standAt([10.5, 0, 1.5]),
];
