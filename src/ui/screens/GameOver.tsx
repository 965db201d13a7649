import type { VNode } from 'preact';
import type { Services } from '../../scenes/Screen';
import type { Save } from '../../world/save';
import { Panel } from '../Panel';
import { summaryOf } from '../saves/EntryRow';
import { t } from '../text';
import { Choice } from '../widgets';
import { ExitChoice, LoadChoice, type Exit } from './choices';

interface GameOverProps {
  services: Services;
  exit: Exit;
  /** The run's newest save. With none, `retry` begins it again. */
  latest: Save | undefined;
  retry: () => void;
}

export function GameOver({ services, exit, latest, retry }: GameOverProps): VNode {
  return (
    <Panel class="death solemn" heading={t('shell.died')} hints="">
      <nav>
        <Choice onChoose={retry}>
          {t(latest ? 'shell.continue' : 'shell.tryAgain')} {latest && <small>{summaryOf(latest)}</small>}
        </Choice>
        {exit.isToTitle && <LoadChoice services={services} />}
        <ExitChoice {...exit} />
      </nav>
    </Panel>
  );
}
