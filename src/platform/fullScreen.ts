/** Chromium alone can leave Escape to the page, so that pausing does not end full screen. Holding it still does. */
interface WithKeyLock {
  keyboard?: { lock?(codes: string[]): Promise<void> };
}

/** Rejects unless the player has just pressed something. */
export async function setFullScreen(isWanted: boolean): Promise<void> {
  if (isWanted === Boolean(document.fullscreenElement)) return;
  if (!isWanted) return document.exitFullscreen();
  await document.documentElement.requestFullscreen({ navigationUI: 'hide' });
  await (navigator as WithKeyLock).keyboard?.lock?.(['Escape']).catch(() => undefined);
}

/** A page cannot open in full screen, so the choice is made good at the first press that the browser accepts. */
export function restoreFullScreen(isWanted: () => boolean): void {
  const listening = new AbortController();
  const attempt = (): void => {
    setFullScreen(isWanted() || Boolean(document.fullscreenElement)).then(
      () => listening.abort(),
      () => undefined,
    );
  };
  for (const type of ['keydown', 'click']) addEventListener(type, attempt, { signal: listening.signal });
}
