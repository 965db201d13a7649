import type { VNode } from 'preact';
import { t } from '../../text';
import type { Save } from '../../world/save';
import { Panel } from '../Panel';
import { summaryOf } from '../saves/EntryRow';
import { Choice } from '../widgets';
import { ExitChoice, type MenuExit } from './choices';

interface GameOverProps {
  exit: MenuExit;
  /** Where `retry` goes back to. */
  checkpoint: Save | undefined;
  retry: () => void;
  openLoad: () => void;
}

export function GameOver({ exit, checkpoint, retry, openLoad }: GameOverProps): VNode {
  const summary = checkpoint && checkpoint.state.tick > 0 && summaryOf(checkpoint);
  return (
    <Panel class="death solemn" heading={t('shell.died')} hints="">
      <nav>
        <Choice onChoose={retry}>
          {t(summary ? 'shell.continue' : 'shell.tryAgain')} {summary && <small>{summary}</small>}
        </Choice>
        {exit.isToTitle && <Choice onChoose={openLoad}>{t('shell.load')}</Choice>}
        <ExitChoice {...exit} />
      </nav>
    </Panel>
  );
}
