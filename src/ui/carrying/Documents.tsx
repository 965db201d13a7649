import type { VNode } from 'preact';
import type { World } from '../../actors/World';
import type { Host } from '../../project/Host';
import { say, t } from '../../text';
import { useMenus } from '../Menus';
import { Panel } from '../Panel';
import { Choice } from '../widgets';
import { Reader } from './Reader';
import { useInventoryKey } from './useInventoryKey';

/** The documents that have been found, the newest first. */
export function Documents({ world: { game, player }, host }: { world: World; host: Host }): VNode {
  const menus = useMenus();
  useInventoryKey();
  const documents = player.inventory.map(({ item }) => game.items[item]).filter(({ kind }) => kind === 'document');
  return (
    <Panel look="paper" class="carrying file" heading={t('carrying.file')} onCancel={() => menus.pop()}>
      {documents.length === 0 && <p class="hint">{t('carrying.noDocuments')}</p>}
      <nav>
        {documents.toReversed().map((document, index) => (
          <Choice key={index} onChoose={() => menus.push(<Reader document={document} host={host} />)}>
            {say(document.name)}
          </Choice>
        ))}
      </nav>
    </Panel>
  );
}
