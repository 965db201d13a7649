import type { VNode } from 'preact';
import { t } from '../../text';
import { Choice } from '../widgets';

/** The way out of a game: to the title, or back to the editor that began it. */
export interface MenuExit {
  leave: () => void;
  isToTitle: boolean;
}

export const ExitChoice = ({ leave, isToTitle }: MenuExit): VNode => (
  <Choice onChoose={leave}>{t(isToTitle ? 'shell.quit' : 'shell.leave')}</Choice>
);
