/** Of the height in view, so that the last lines read stay in sight. */
const READ_ON_SHARE = 0.8;
const ROUNDING_PIXELS = 2;

export const isCutShort = (text: HTMLElement | null): boolean =>
  text !== null && text.scrollHeight - text.clientHeight - text.scrollTop > ROUNDING_PIXELS;

/** Scrolls text down. Says whether there was more of it. */
export function readOn(text: HTMLElement | null): boolean {
  if (!text || !isCutShort(text)) return false;
  text.scrollTop += text.clientHeight * READ_ON_SHARE;
  return true;
}
