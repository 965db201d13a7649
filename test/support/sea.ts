/** Water is not among them: any game may have some. */
const ENGLISH =
  /\b(seas?|tides?|tidal|ebb\w*|drown\w*|ocean|waves?|shore|island|harbour|lighthouse|logbook|ines|keeper)\b/gi;
const RUSSIAN = /(?<![а-яё])(мор[еяюс]|прилив|отлив|утон|утоп|остров|берег|маяк|гаван|вахтен|инес)[а-яё]*/gi;

/** The campaign's words, which no other game should be given. */
export const wordsOfTheSea = (text) => [ENGLISH, RUSSIAN].flatMap((words) => text.match(words) ?? []);
