// Choices that several menus offer.
import type { VNode } from 'preact';
import type { Services } from '../../scenes/Screen';
import { OptionsMenu } from '../options/OptionsMenu';
import { LoadMenu } from '../saves/LoadMenu';
import { t } from '../text';
import { Choice } from '../widgets';

/** The way out of a game: to the title, or back to the editor that began it. */
export interface Exit {
  leave: () => void;
  isToTitle: boolean;
}

export const ExitChoice = ({ leave, isToTitle }: Exit): VNode => (
  <Choice onChoose={leave}>{t(isToTitle ? 'shell.quit' : 'shell.leave')}</Choice>
);

export const LoadChoice = ({ services }: { services: Services }): VNode => (
  <Choice onChoose={() => services.menus.push(<LoadMenu services={services} />)}>{t('shell.load')}</Choice>
);

export const OptionsChoice = ({ services }: { services: Services }): VNode => (
  <Choice onChoose={() => services.menus.push(<OptionsMenu services={services} />)}>{t('shell.options')}</Choice>
);
