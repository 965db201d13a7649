import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { messageOf } from '../../formats/InputError';
import { latestOf, type Entry, type SavedProgress, type Snapshot } from '../../platform/storage/entries';
import type { Saves } from '../../platform/storage/Saves';
import { t } from '../../text';
import { useMenus } from '../Menus';
import type { Notice } from '../Notice';
import { Panel } from '../Panel';
import { Choice, Confirm } from '../widgets';
import { EntryRow, EntryText, SaveLine } from './EntryRow';
import { downloadSave, readSaveFile } from './files';
import { lifetimeWarning } from './warnings';

/** The newest autosaves, which are not offered for deletion in bulk. */
const AUTOSAVES_SPARED = 3;

export interface LoadMenuProps {
  saves: Saves;
  notice: Notice;
  /** Plays on from there. Given an autosave, the run takes over its place. */
  resume: (progress: SavedProgress, autosave?: Snapshot) => void;
  /** For a game in progress, which may ask before it calls `load`. A file has no `entry`. */
  beforeLoad?: (load: () => void, entry?: Snapshot) => void;
}

export function LoadMenu({ saves, notice, resume, beforeLoad = (load) => load() }: LoadMenuProps): VNode {
  const menus = useMenus();
  const picker = useRef<HTMLInputElement>(null);
  const autosaves = saves.autosaves();
  const older = autosaves.slice(AUTOSAVES_SPARED).filter(({ progress }) => progress);
  const lastPlayed = saves.lastPlayed();
  const warning = lifetimeWarning(saves.lifetime);

  const load = (entry: Entry): void => {
    const { progress, slot } = entry;
    if (progress) beforeLoad(() => resume(progress, slot ? undefined : entry), entry);
  };
  const loadFile = (input: HTMLInputElement): void => {
    const file = input.files?.item(0);
    // Or choosing the same file again would be no change.
    input.value = '';
    if (!file) return;
    readSaveFile(file, saves.game)
      .then((checkpoint) => beforeLoad(() => resume({ checkpoint })))
      .catch((error: unknown) => notice.show(messageOf(error)));
  };
  const askToRewind = (entry: Entry, { checkpoint }: SavedProgress): void =>
    menus.push(
      <Confirm question={t('saves.rewindQuestion')} yes={t('saves.rewind')} onYes={() => resume({ checkpoint }, entry)}>
        <SaveLine save={checkpoint} />
        <p>{t('saves.rewindAbout')}</p>
      </Confirm>,
    );
  const askToRemove = (question: string, entries: Entry[]): void => {
    const remove = (): void => {
      if (entries.map((entry) => saves.remove(entry)).includes(false)) notice.show(t('saves.changed'));
      menus.redraw();
    };
    menus.push(
      <Confirm question={question} yes={t('saves.delete')} onYes={remove}>
        {entries.length === 1 && <EntryText entry={entries[0]} />}
      </Confirm>,
    );
  };

  const rowOf = (entry: Entry): VNode => {
    const { name, progress } = entry;
    const text = progress ? JSON.stringify(latestOf(progress)) : entry.text;
    return (
      <EntryRow
        key={name}
        entry={entry}
        onChoose={() => load(entry)}
        disabled={!progress}
        autofocus={name === lastPlayed?.name}
      >
        {progress?.moment && <button onClick={() => askToRewind(entry, progress)}>{t('saves.rewind')}</button>}
        {text !== undefined && (
          <>
            <button onClick={() => downloadSave(saves.game, name, text)}>{t('saves.export')}</button>
            <button onClick={() => askToRemove(t('saves.deleteQuestion'), [entry])}>{t('saves.delete')}</button>
          </>
        )}
      </EntryRow>
    );
  };
  return (
    <Panel look="paper" class="log" heading={t('saves.load')} onCancel={() => menus.pop()}>
      {warning && <p class="warning">{warning}</p>}
      {[...saves.slots(), ...autosaves].map(rowOf)}
      <nav>
        <Choice onChoose={() => picker.current?.click()} autofocus={!lastPlayed}>
          {t('saves.fromFile')}
        </Choice>
        {older.length > 1 && (
          <Choice onChoose={() => askToRemove(t('saves.deleteOlderQuestion', { count: older.length }), older)}>
            {t('saves.deleteOlder')}
          </Choice>
        )}
      </nav>
      <input ref={picker} type="file" accept=".json" hidden onChange={({ currentTarget }) => loadFile(currentTarget)} />
    </Panel>
  );
}
