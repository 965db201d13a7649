import type { DownloadProgress } from '../platform/downloads';
import { element, setText } from '../platform/element';
import { t } from '../text';
import { megabytesOf } from '../text/format';

/** The loading mark. Its box is in the page's own markup, so that it shows before any script has come. */
export class Loading {
  private readonly label = element('span', '');
  private readonly gauge = element('progress', '');

  constructor(private readonly box: HTMLElement) {
    box.replaceChildren(element('p', 'typed', this.label, this.gauge));
    this.count({ received: 0, expected: 0 });
  }

  show(isShown: boolean): void {
    if (this.box.hidden === isShown) this.box.hidden = !isShown;
  }

  count({ received, expected }: DownloadProgress): void {
    const bytes = t('shell.megabytes', { received: megabytesOf(received), expected: megabytesOf(expected) });
    setText(this.label, expected > 0 ? `${t('shell.loading')} · ${bytes}` : t('shell.loading'));
    this.gauge.value = expected > 0 ? received / expected : 0;
  }
}
