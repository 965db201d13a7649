import type { VNode } from 'preact';
import { t } from '../../text';
import { Panel } from '../Panel';
import { Choice } from '../widgets';
import { ExitChoice, type MenuExit } from './choices';

interface FailureProps {
  /** In the program's own words, for whoever can fix it. */
  cause: string;
  /** In the player's. Left out, it is that a download failed. */
  heading?: string;
  about?: string;
  retry: () => void;
  exit?: MenuExit;
  onCancel?: () => void;
}

/** It names no key, since it may come before the controls have been made. */
export function Failure({ cause, heading, about, retry, exit, onCancel }: FailureProps): VNode {
  return (
    <Panel class="failure" heading={heading ?? t('shell.failed')} hints="" onCancel={onCancel}>
      <div>{about ?? t('shell.failedAbout')}</div>
      <p class="cause">{cause}</p>
      <nav>
        <Choice onChoose={retry}>{t('shell.tryAgain')}</Choice>
        {exit && <ExitChoice {...exit} />}
      </nav>
    </Panel>
  );
}

/** For files that have no JSX. */
export const failureView = (props: FailureProps): VNode => <Failure {...props} />;
