import type { VNode } from 'preact';
import { type Difficulty } from '../../actors/difficulty';
import { latestOf, type Loadable } from '../../platform/storage/entries';
import type { Saves } from '../../platform/storage/Saves';
import { DIFFICULTY_NAMES } from '../../schema/limits';
import { say, t } from '../../text';
import { useMenus } from '../Menus';
import { Panel } from '../Panel';
import { summaryOf } from '../saves/EntryRow';
import { lifetimeWarning } from '../saves/warnings';
import { Choice } from '../widgets';

export interface TitleActions {
  continueFrom: (entry: Loadable) => void;
  newGame: (difficulty: Difficulty) => void;
  load: () => void;
  options: () => void;
  editor: () => void;
  viewer: () => void;
}

export function Title({ saves, actions }: { saves: Saves; actions: TitleActions }): VNode {
  const menus = useMenus();
  const { title, contentNote } = saves.game;
  const lastPlayed = saves.lastPlayed();
  const warning = lifetimeWarning(saves.lifetime);
  const foot = (
    <>
      {contentNote && <p class="content-note">{say(contentNote)}</p>}
      {warning && <p class="warning">{warning}</p>}
    </>
  );
  return (
    <Panel class="title aside" heading={say(title)} hints={foot}>
      <nav>
        {lastPlayed && (
          <Choice onChoose={() => actions.continueFrom(lastPlayed)}>
            {t('shell.continue')} <small>{summaryOf(latestOf(lastPlayed.progress))}</small>
          </Choice>
        )}
        <Choice onChoose={() => menus.push(<Difficulties begin={actions.newGame} />)}>{t('shell.newGame')}</Choice>
        <Choice onChoose={actions.load}>{t('shell.load')}</Choice>
        <Choice onChoose={actions.options}>{t('shell.options')}</Choice>
      </nav>
      <nav class="across tools">
        <Choice onChoose={actions.editor}>{t('shell.editor')}</Choice>
        <Choice onChoose={actions.viewer}>{t('shell.viewer')}</Choice>
      </nav>
      <p class="hint drop">{t('shell.dropHint')}</p>
    </Panel>
  );
}

function Difficulties({ begin }: { begin: (difficulty: Difficulty) => void }): VNode {
  const menus = useMenus();
  return (
    <Panel class="difficulties aside" heading={t('shell.difficulty')} onCancel={() => menus.pop()}>
      <nav>
        {DIFFICULTY_NAMES.map((name) => (
          <Choice key={name} onChoose={() => begin(name)} autofocus={name === 'normal'}>
            {t(`shell.${name}Level`)} <small>{t(`shell.${name}`)}</small>
            <span class="hint">{t(`shell.${name}About`)}</span>
          </Choice>
        ))}
      </nav>
    </Panel>
  );
}
