// A guess at how a written word is said. It needs only to give a murmur the word's shape, so it has no dictionary.

export type SpokenVowel = 'a' | 'e' | 'i' | 'o' | 'u';
/** By what it does to the voice: `lips` hums with the mouth shut, and `click` and `hiss` interrupt it. */
export type Consonant = 'lips' | 'hum' | 'glide' | 'thud' | 'click' | 'hiss' | 'puff';

export interface Sounds {
  onset?: Consonant;
  vowel: SpokenVowel;
  /** Only at the end of a word. */
  coda?: Consonant;
  isStressed: boolean;
}

const byLetter = <Kind extends string>(table: Record<Kind, string>): Map<string, Kind> =>
  new Map((Object.keys(table) as Kind[]).flatMap((kind) => [...table[kind]].map((letter) => [letter, kind] as const)));

const VOWELS = byLetter<SpokenVowel>({ a: 'aæаяαά', e: 'eеэєεέ', i: 'iyıиыіїηι', o: 'oøоёοω', u: 'uуюυ' });
const CONSONANTS = byLetter<Consonant>({
  lips: 'mbpмбп',
  hum: 'nн',
  glide: 'lrwvлрвй',
  thud: 'dgjдг',
  click: 'tkcqткч',
  hiss: 'szxсзжшщц',
  puff: 'fhфх',
});
const CYRILLIC = /\p{sc=Cyrillic}/u;
/** Scripts in which one sign is a syllable, and digits. */
const SYLLABIC = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\d]/u;
/** As in "gate", "gates" and "turned", but not "table", "houses" or "waited". */
const SILENT_E = /(?<=[aeiouy].*[^aeiouy])(?:(?<![^aeiouyl]l)e$|(?<![cgsxzh])e(?=s$)|(?<![td])e(?=d$))/;
/** Words of this many letters or fewer are mostly "the", "in" and "не". */
const LITTLE_WORD = 3;

export function soundsOf(written: string): Sounds[] {
  const word = written.toLowerCase();
  const isCyrillic = CYRILLIC.test(word);
  const letters = isCyrillic ? word.normalize() : word.replace(SILENT_E, '').normalize('NFD').replace(/\p{M}/gu, '');
  const sounds: Sounds[] = [];
  let consonant: Consonant | undefined;
  let wasVowel = false;
  for (const letter of letters) {
    const vowel = VOWELS.get(letter);
    // In Cyrillic, every vowel is a syllable.
    if (vowel && (isCyrillic || !wasVowel)) sounds.push({ onset: consonant, vowel, isStressed: letter === 'ё' });
    consonant = vowel ? undefined : (consonant ?? CONSONANTS.get(letter));
    wasVowel = vowel !== undefined;
  }
  if (sounds.length === 0) return isCyrillic && word.length === 1 ? [] : guessed(word);
  sounds[sounds.length - 1].coda = consonant;
  if (sounds.some(({ isStressed }) => isStressed)) return sounds;
  // English leans to a word's start, and Russian to its middle.
  const stressed = isCyrillic ? Math.floor((sounds.length - 1) / 2) : Math.max(0, sounds.length - 3);
  sounds[stressed].isStressed = sounds.length > 1 || word.length > LITTLE_WORD;
  return sounds;
}

/** For numbers, and for scripts whose vowels are not known here. */
function guessed(word: string): Sounds[] {
  const [vowels, consonants] = [[...VOWELS.values()], [...CONSONANTS.values()]];
  return [...word]
    .filter((sign, index) => SYLLABIC.test(sign) || index % 3 === 0)
    .map((sign, index) => {
      const code = 7 * sign.charCodeAt(0);
      return {
        onset: consonants[code % consonants.length],
        vowel: vowels[code % vowels.length],
        isStressed: index % 3 === 0,
      };
    });
}
