import type { VNode } from 'preact';
import type { Loss } from '../../project/carryOver';
import { say, t } from '../../text';
import { useMenus } from '../Menus';
import { Panel } from '../Panel';
import { Choice } from '../widgets';

/** What an update of the game has left no place for. The names are the maker's own, since their words have gone too. */
export function Losses({ losses }: { losses: Loss[] }): VNode {
  const menus = useMenus();
  const close = (): void => menus.close();
  const playOn = <Choice onChoose={close}>{t('losses.playOn')}</Choice>;
  return (
    <Panel look="paper" class="losses" heading={t('losses.heading')} hints={playOn} onCancel={close}>
      <p>{t('losses.about')}</p>
      <ul>
        {losses.map((loss, index) => (
          <li key={index}>{wordsFor(loss)}</li>
        ))}
      </ul>
      <p class="hint">{t('losses.kept')}</p>
    </Panel>
  );
}

function wordsFor(loss: Loss): string {
  switch (loss.kind) {
    case 'item':
      return t('losses.item', { name: loss.count > 1 ? `${loss.name} × ${loss.count}` : loss.name });
    case 'place':
      return t('losses.place', { place: say(loss.place) });
    case 'progress':
      return t('losses.progress', { place: say(loss.place), names: loss.names.join(', ') });
    case 'level':
    case 'flag':
    case 'ending':
      return t(`losses.${loss.kind}`, { name: loss.name });
  }
}
