import type { VNode } from 'preact';
import type { World } from '../../actors/World';
import type { Entry } from '../../platform/storage/entries';
import type { RunSaver } from '../../platform/storage/RunSaver';
import type { Saves } from '../../platform/storage/Saves';
import { t } from '../../text';
import { useMenus } from '../Menus';
import type { Notice } from '../Notice';
import { Panel } from '../Panel';
import { Choice, Confirm } from '../widgets';
import { EntryRow, EntryText } from './EntryRow';
import { downloadSave } from './files';
import { failureText, lifetimeWarning } from './warnings';

interface SaveMenuProps {
  saves: Saves;
  notice: Notice;
  world: World;
  saver: RunSaver;
  onSaved: () => void;
}

export function SaveMenu({ saves, notice, world, saver, onSaved }: SaveMenuProps): VNode {
  const menus = useMenus();
  const slots = saves.slots();
  const warning = lifetimeWarning(saves.lifetime);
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
      if (saver.writeSlot(world, slot)) finish();
      else refuse(t('saves.changed'));
    } catch (error) {
      refuse(failureText('saves.failed', error));
    }
  };
  const choose = (slot: Entry): void => {
    if (slot.fault) return refuse(t('saves.untouched'));
    if (!slot.progress) return write(slot);
    menus.push(
      <Confirm question={t('saves.overwriteQuestion')} yes={t('saves.overwrite')} onYes={() => write(slot)}>
        <EntryText entry={slot} />
      </Confirm>,
    );
  };
  const toFile = (): void => {
    downloadSave(world.game, world.level, saver.writeFile(world));
    finish();
  };
  const firstEmpty = slots.find(({ text }) => text === undefined);
  return (
    <Panel look="paper" class="log" heading={t('saves.save')} onCancel={() => menus.close()}>
      {warning && <p class="warning">{warning}</p>}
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
