import type { ComponentChildren, VNode } from 'preact';
import { latestOf, type Entry } from '../../platform/storage/entries';
import { say, t } from '../../text';
import { clockOf, dateOf } from '../../text/format';
import type { Save } from '../../world/save';
import { Choice } from '../widgets';

export const summaryOf = ({ place, state }: Save): string => `${say(place)} · ${clockOf(state.tick)}`;

interface EntryRowProps {
  entry: Entry;
  onChoose: () => void;
  disabled: boolean;
  autofocus: boolean;
  /** Lesser things to do with it. */
  children?: ComponentChildren;
}

/** One line of the list of saves. */
export function EntryRow({ entry, children, ...choice }: EntryRowProps): VNode {
  return (
    <div class="entry">
      <Choice {...choice}>
        <span class="number typed">{entry.slot ?? t('saves.auto')}</span>
        <EntryText entry={entry} />
      </Choice>
      {children}
    </div>
  );
}

export function EntryText({ entry: { progress, fault } }: { entry: Entry }): VNode {
  if (fault) {
    return (
      <span class="written faulty">
        {t(fault.isNewer ? 'saves.newer' : 'saves.damaged')} <span class="cause">{fault.cause}</span>
      </span>
    );
  }
  if (!progress) return <span class="written hint">{t('saves.empty')}</span>;
  return <SaveLine save={latestOf(progress)} />;
}

export function SaveLine({ save }: { save: Save }): VNode {
  const { tick, difficulty } = save.state;
  return (
    <span class="written">
      {say(save.place)}{' '}
      <span class="typed">{[dateOf(save.savedAt), clockOf(tick), t(`shell.${difficulty}Level`)].join(' · ')}</span>
    </span>
  );
}
