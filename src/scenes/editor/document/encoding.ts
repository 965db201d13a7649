import { decodeText } from '../../../formats/text';

const MARK = '\ufeff';
const UTF8_MARK = [0xef, 0xbb, 0xbf];

/** Encodes JSON as `former` was: UTF-8 with or without its mark, UTF-16, or Windows-1252. */
export function encodeLike(former: Uint8Array | undefined, json: string): Uint8Array {
  const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);
  if (!former) return utf8(json);
  if (former[0] === 0xff && former[1] === 0xfe) return utf16(MARK + json, true);
  if (former[0] === 0xfe && former[1] === 0xff) return utf16(MARK + json, false);
  const mark = UTF8_MARK.every((byte, index) => former[index] === byte) ? MARK : '';
  return isSameBytes(utf8(mark + decodeText(former)), former) ? utf8(mark + json) : windows1252(json);
}

export const isSameBytes = (a: Uint8Array | undefined, b: Uint8Array | undefined): boolean =>
  a === b || (a !== undefined && a.length === b?.length && a.every((byte, index) => byte === b[index]));

function utf16(text: string, isLittleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let at = 0; at < text.length; at++) view.setUint16(at * 2, text.charCodeAt(at), isLittleEndian);
  return new Uint8Array(view.buffer);
}

/** A letter that the code page lacks can only have been typed into a string, where JSON can spell it out. */
function windows1252(json: string): Uint8Array {
  const page = new TextDecoder('windows-1252').decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  const spelt = json.replace(/[^]/g, (letter) =>
    page.includes(letter) ? letter : `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return Uint8Array.from(spelt, (letter) => page.indexOf(letter));
}
