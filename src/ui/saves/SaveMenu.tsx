import type { VNode } from 'preact';
import { messageOf } from '../../formats/InputError';
import type { Journal } from '../../scenes/play/Journal';
import type { Services } from '../../scenes/Screen';
import type { Entry } from '../../scenes/storage/Saves';
import type { World } from '../../world/World';
import { download } from '../localFiles';
import { Panel } from '../Panel';
import { t } from '../text';
import { Choice, Confirm } from '../widgets';
import { EntryRow, EntryText } from './EntryRow';
import { fileNameOf } from './files';

interface SaveMenuProps {
  services: Services;
  world: World;
  journal: Journal;
  onSaved: () => void;
}

export function SaveMenu({ services: { menus, saves, notice }, world, journal, onSaved }: SaveMenuProps): VNode {
  const slots = saves.slots();
  const finish = (): void => {
    notice.clear();
    menus.close();
    menus.sound('save');
    onSaved();
  };
  const refuse = (why: string): void => {
    notice.show(why);
    menus.sound('refuse');
    menus.redraw();
  };
  const write = (slot: Entry): void => {
    try {
      if (journal.writeSlot(world, slot)) finish();
      else refuse(t('saves.changed'));
    } catch (error) {
      refuse(t('saves.failed', { cause: messageOf(error) }));
    }
  };
  const choose = (slot: Entry): void => {
    if (slot.fault) return refuse(t('saves.untouched'));
    if (!slot.save) return write(slot);
    menus.push(
      <Confirm question={t('saves.overwriteQuestion')} yes={t('saves.overwrite')} onYes={() => write(slot)}>
        <EntryText entry={slot} />
      </Confirm>,
    );
  };
  const toFile = (): void => {
    download(fileNameOf(world.game.title, world.level), journal.writeFile(world));
    finish();
  };
  const firstEmpty = slots.find(({ text }) => text === undefined);
  return (
    <Panel look="paper" class="log" heading={t('saves.save')} onCancel={() => menus.close()}>
      {!saves.areLasting && <p class="warning">{t('saves.denied')}</p>}
      {slots.map((slot) => (
        <EntryRow
          key={slot.name}
          entry={slot}
          onChoose={() => choose(slot)}
          disabled={false}
          autofocus={slot === firstEmpty}
        />
      ))}
      <nav>
        <Choice onChoose={toFile}>{t('saves.toFile')}</Choice>
      </nav>
    </Panel>
  );
}
