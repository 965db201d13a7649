import type { VNode } from 'preact';
import { DIFFICULTY_NAMES, type Difficulty } from '../../actors/difficulty';
import type { Services } from '../../scenes/Screen';
import { useMenus } from '../Menus';
import { Panel } from '../Panel';
import { summaryOf } from '../saves/EntryRow';
import { say, t } from '../text';
import { Choice } from '../widgets';
import { LoadChoice, OptionsChoice } from './choices';

export interface TitleWays {
  newGame: (difficulty: Difficulty) => void;
  editor: () => void;
  viewer: () => void;
}

export function Title({ services, ways }: { services: Services; ways: TitleWays }): VNode {
  const { menus, saves, folder } = services;
  const { title, contentNote } = folder.game;
  const newest = saves.newest();
  const foot = (
    <>
      {contentNote && <p class="content-note">{say(contentNote)}</p>}
      {!saves.areLasting && <p class="warning">{t('saves.denied')}</p>}
    </>
  );
  return (
    <Panel class="title aside" heading={say(title)} hints={foot}>
      <nav>
        {newest && (
          <Choice onChoose={() => services.resume(newest.save, newest.slot ? undefined : newest)}>
            {t('shell.continue')} <small>{summaryOf(newest.save)}</small>
          </Choice>
        )}
        <Choice onChoose={() => menus.push(<Difficulties begin={ways.newGame} />)}>{t('shell.newGame')}</Choice>
        <LoadChoice services={services} />
        <OptionsChoice services={services} />
      </nav>
      <nav class="across tools">
        <Choice onChoose={ways.editor}>{t('shell.editor')}</Choice>
        <Choice onChoose={ways.viewer}>{t('shell.viewer')}</Choice>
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
