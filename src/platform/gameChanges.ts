// News from `lowwater serve` of the game's files that change. A browser allows six connections to a host, and an event
// stream keeps one for good. So one tab at a time, the holder of a lock, has the stream and passes its news to all.

const NAME = `lowwater changes ${new URL('.', location.href).pathname}`;
/** This tab's wait for the lock, and then its hold on it. */
let turn: Promise<unknown> | undefined;

/** Calls back with the path of each file that changes, until the signal. */
export function onGameChange(listener: (path: string) => void, signal?: AbortSignal): void {
  const channel = new BroadcastChannel(NAME);
  channel.onmessage = ({ data }: MessageEvent<string>) => listener(data);
  signal?.addEventListener('abort', () => channel.close());
  turn ??= navigator.locks.request(NAME, relay);
}

/** Lasts as long as the page, unless the host has no stream: a static server answers 404, and is not asked again. */
function relay(): Promise<void> {
  const [events, channel] = [new EventSource('events'), new BroadcastChannel(NAME)];
  events.onmessage = ({ data }: MessageEvent<string>) => channel.postMessage(data);
  return new Promise((resolve) => (events.onerror = () => events.readyState === EventSource.CLOSED && resolve()));
}
