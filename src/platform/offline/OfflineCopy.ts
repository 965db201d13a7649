import { WORKER } from '../../project/release';
import { markOpen } from './openVersions';

/** After each failed attempt. A browser also ends an install that is slow, and the next goes on from where it was. */
const RETRY_SECONDS = [5, 20, 60, 180, 600];

/** Has the service worker keep this page's version. An insecure page, or a frame that is denied storage, goes without. */
export class OfflineCopy {
  private hasBegun = false;

  constructor(private readonly version: string) {
    markOpen(new URL('.', location.href).href, version).catch(() => undefined);
  }

  /** Only the first call counts. */
  begin(): void {
    if (this.hasBegun) return;
    this.hasBegun = true;
    this.keep().catch(() => undefined);
  }

  private async keep(): Promise<void> {
    const { serviceWorker } = navigator;
    // It throws wherever workers are denied, and then there is no use in trying again.
    await serviceWorker.getRegistration();
    for (let failures = 0; !(await this.install(serviceWorker).catch(() => false)); failures++)
      await nextChance(RETRY_SECONDS.at(failures));
  }

  private async install(container: ServiceWorkerContainer): Promise<boolean> {
    const { installing, waiting, active } = await container.register(`${WORKER}?v=${this.version}`);
    const worker = installing ?? waiting;
    if (!worker) {
      active?.postMessage('repair');
      return true;
    }
    while (worker.state !== 'activated' && worker.state !== 'redundant')
      await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
    return worker.state === 'activated';
  }
}

/** When the connection returns, or sooner if a time is given. */
const nextChance = (seconds: number | undefined): Promise<unknown> =>
  new Promise((resolve) => {
    window.addEventListener('online', resolve, { once: true });
    if (seconds !== undefined) setTimeout(resolve, seconds * 1000);
  });
