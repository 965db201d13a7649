import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { messageOf } from '../../formats/InputError';
import type { Services } from '../../scenes/Screen';
import type { Entry } from '../../scenes/storage/Saves';
import { download } from '../localFiles';
import { Panel } from '../Panel';
import { t } from '../text';
import { Choice, Confirm } from '../widgets';
import { EntryRow, EntryText } from './EntryRow';
import { fileNameOf, readSaveFile } from './files';

export function LoadMenu({ services }: { services: Services }): VNode {
  const { menus, saves, notice, folder } = services;
  const picker = useRef<HTMLInputElement>(null);
  const newest = saves.newest();
  const load = (entry: Entry): void => entry.save && services.resume(entry.save, entry.slot ? undefined : entry);
  const remove = (entry: Entry): void => {
    if (!saves.replace(entry, undefined)) notice.show(t('saves.changed'));
    menus.redraw();
  };
  const askToRemove = (entry: Entry): void =>
    menus.push(
      <Confirm question={t('saves.deleteQuestion')} yes={t('saves.delete')} onYes={() => remove(entry)}>
        <EntryText entry={entry} />
      </Confirm>,
    );
  const loadFile = (input: HTMLInputElement): void => {
    const file = input.files?.item(0);
    // Or choosing the same file again would be no change.
    input.value = '';
    if (!file) return;
    readSaveFile(file, folder.game)
      .then((save) => services.resume(save))
      .catch((error: unknown) => notice.show(messageOf(error)));
  };
  return (
    <Panel look="paper" class="log" heading={t('saves.load')} onCancel={() => menus.pop()}>
      {!saves.areLasting && <p class="warning">{t('saves.denied')}</p>}
      {[...saves.slots(), ...saves.autosaves()].map((entry) => {
        const { name, text, save } = entry;
        return (
          <EntryRow
            key={name}
            entry={entry}
            onChoose={() => load(entry)}
            disabled={!save}
            autofocus={name === newest?.name}
          >
            {text !== undefined && (
              <>
                <button onClick={() => download(fileNameOf(folder.game.title, name), text)}>{t('saves.export')}</button>
                <button onClick={() => askToRemove(entry)}>{t('saves.delete')}</button>
              </>
            )}
          </EntryRow>
        );
      })}
      <nav>
        <Choice onChoose={() => picker.current?.click()} autofocus={!newest}>
          {t('saves.fromFile')}
        </Choice>
      </nav>
      <input ref={picker} type="file" accept=".json" hidden onChange={({ currentTarget }) => loadFile(currentTarget)} />
    </Panel>
  );
}
