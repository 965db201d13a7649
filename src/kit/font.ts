// A stroke font. A glyph is strokes parted by spaces; a stroke is points, each two digits: x from 0 to 6, y from 0 to 8.
// The digit 9 stands for -1, below the line.

const LATIN: Record<string, string> = {
  A: '003860 1353',
  B: '00084857564505 4564625000',
  C: '67582817060211205061',
  D: '000838576563513000',
  E: '60000868 0444',
  F: '000868 0444',
  G: '675828170602112050616434',
  H: '0008 6068 0464',
  I: '0008',
  J: '58524130201102',
  K: '0008 6803 2560',
  L: '080050',
  M: '0008326860',
  N: '00086068',
  O: '20110206172848576662514020',
  P: '00084867654404',
  Q: '20110206172848576662514020 4269',
  R: '00084867654404 3460',
  S: '675818070615536261501001',
  T: '0868 3830',
  U: '0802112040516268',
  V: '083068',
  W: '0810365068',
  X: '0068 0860',
  Y: '083468 3430',
  Z: '08680060',
};

const CYRILLIC: Record<string, string> = {
  Б: '5808005061645505',
  Г: '000858',
  Д: '09006069 10285850',
  Ё: '60000666 0343 2728 4748',
  Ж: '3038 082400 684460 2444',
  З: '07184857564424 446361501001',
  И: '08006860',
  Й: '07006760 2848',
  Л: '0011286860',
  П: '00086860',
  У: '0833 68312010',
  Ф: '3038 170603125263665717',
  Ц: '08006069 5850',
  Ч: '08051363 6860',
  Ш: '08006068 3830',
  Щ: '08006069 2820 5850',
  Ъ: '0818105061645515',
  Ы: '08003041443505 6860',
  Ь: '08005061645505',
  Э: '07184857666251401001 2464',
  Ю: '0800 0424 302127385867615030',
  Я: '60682807052464 3400',
};

const SHARED_WITH_LATIN = 'АA ВB ЕE КK МM НH ОO РP СC ТT ХX';

const DIGITS: Record<string, string> = {
  0: '100107184857514010',
  1: '062820',
  2: '07184857550050',
  3: '07184857564525 455451401001',
  4: '40480252',
  5: '580805455451401001',
  6: '5748180701104051534404',
  7: '085820',
  8: '15060718485756451504011040515445',
  9: '0110405157481807051454',
};

const PUNCTUATION: Record<string, string> = {
  '.': '0000',
  ',': '1109',
  ':': '0101 0505',
  ';': '1109 1515',
  '!': '0803 0000',
  '?': '07184857562423 2020',
  '-': '0333',
  '+': '0444 2226',
  '=': '0343 0545',
  "'": '0806',
  '"': '0806 2826',
  '/': '0048',
  '(': '28060220',
  ')': '08262200',
  '&': '601617283847460201103053',
  '#': '1028 4058 0363 0565',
  '%': '0068 1717 5151',
  '<': '470441',
  '>': '074401',
  '←': '360432 0464',
  '→': '366432 0464',
  '↑': '153855 3830',
  '↓': '133053 3830',
};

/** Points from 0 to 1 high. */
export interface Glyph {
  strokes: [x: number, y: number][][];
  width: number;
  /** Digits and punctuation take no serifs or stencil ties. */
  isLetter: boolean;
}

const GRID_HEIGHT = 8;
/** Sign-writers' capitals are narrower than the grid they are drawn on here. */
const CONDENSE = 0.78;
/** Letters of three or four stems need more room, or a bold stroke fills them in. */
const BROAD = { letters: 'MWМЖФШЩЫЮ', stretch: 1.5 };

function parse(character: string, drawing: string): Glyph {
  const stretch = CONDENSE * (BROAD.letters.includes(character) ? BROAD.stretch : 1);
  const strokes = drawing
    .split(' ')
    .map((stroke) =>
      (stroke.match(/../g) ?? []).map(([x, y]): [number, number] => [
        (Number(x) / GRID_HEIGHT) * stretch,
        (y === '9' ? -1 : Number(y)) / GRID_HEIGHT,
      ]),
    );
  return { strokes, width: Math.max(...strokes.flat().map(([x]) => x)), isLetter: /\p{L}/u.test(character) };
}

export const GLYPHS: ReadonlyMap<string, Glyph> = new Map([
  [' ', { strokes: [], width: 0.2, isLetter: false }],
  ...Object.entries({ ...LATIN, ...CYRILLIC, ...DIGITS, ...PUNCTUATION }).map(
    ([character, drawing]) => [character, parse(character, drawing)] as const,
  ),
  ...SHARED_WITH_LATIN.split(' ').map(([cyrillic, latin]) => [cyrillic, parse(cyrillic, LATIN[latin])] as const),
]);
