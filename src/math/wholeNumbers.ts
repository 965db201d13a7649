// A list of whole numbers as short text: one character for each from -16 to 15, two up to 512, and so on.
const FIRST_CHARACTER = 63;
const BASE = 32;

/** What `textOfNumbers` can give. */
export const NUMBERS_TEXT = /^(?:[_-~]{0,8}[?-^])*$/;

export const textOfNumbers = (numbers: readonly number[]): string => numbers.map(textOfNumber).join('');

/** Odd codes are negative. The lowest digit comes first, and each but the last is raised by `BASE`. */
function textOfNumber(number: number): string {
  let code = number < 0 ? -2 * number - 1 : 2 * number;
  let text = '';
  for (; code >= BASE; code = Math.floor(code / BASE))
    text += String.fromCharCode(FIRST_CHARACTER + BASE + (code % BASE));
  return text + String.fromCharCode(FIRST_CHARACTER + code);
}

export function numbersOfText(text: string): number[] {
  const numbers: number[] = [];
  let [code, weight] = [0, 1];
  for (const character of text) {
    const digit = character.charCodeAt(0) - FIRST_CHARACTER;
    code += (digit % BASE) * weight;
    weight *= BASE;
    if (digit >= BASE) continue;
    numbers.push(code % 2 === 0 ? code / 2 : -(code + 1) / 2);
    [code, weight] = [0, 1];
  }
  return numbers;
}
