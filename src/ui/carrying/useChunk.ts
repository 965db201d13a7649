import { useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '../../formats/InputError';

/** Code that is fetched when a view first needs it. With no `load`, nothing is. */
export function useChunk<Module>(load: (() => Promise<Module>) | undefined): { module?: Module; fault?: string } {
  const [result, setResult] = useState({});
  useLayoutEffect(() => {
    load?.().then(
      (module) => setResult({ module }),
      (error: unknown) => setResult({ fault: messageOf(error) }),
    );
  }, []);
  return result;
}
