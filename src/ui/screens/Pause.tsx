import type { VNode } from 'preact';
import type { Services } from '../../scenes/Screen';
import type { World } from '../../world/World';
import { ControlsTable } from '../options/ControlsTable';
import { Panel } from '../Panel';
import { say, t } from '../text';
import { clockOf } from '../text/format';
import { Choice, Confirm } from '../widgets';
import { ExitChoice, LoadChoice, OptionsChoice, type Exit } from './choices';

interface PauseProps {
  services: Services;
  world: World;
  exit: Exit;
  /** Whether this is a game with saves, and so with something to lose. */
  isSaved: boolean;
  saveReplay: () => void;
}

export function Pause({ services, world, exit, isSaved, saveReplay }: PauseProps): VNode {
  const { menus, controls } = services;
  const resume = (): void => menus.close();
  const askToLeave = (): void =>
    menus.push(
      <Confirm question={t('shell.quitQuestion')} yes={t('shell.quitYes')} onYes={exit.leave}>
        <p>{t('shell.quitAbout')}</p>
      </Confirm>,
    );
  const whereabouts = (
    <span class="typed">
      {say(world.place.plan.title ?? world.level)} · {clockOf(world.tick)}
    </span>
  );
  return (
    <Panel class="pause" heading={t('shell.paused')} aside={whereabouts} onCancel={resume}>
      {world.lead !== null && (
        <p class="intent">
          <span class="typed">{t('shell.lead')}</span> {say(world.lead)}
        </p>
      )}
      <div class="columns">
        <nav>
          <Choice onChoose={resume}>{t('shell.resume')}</Choice>
          <OptionsChoice services={services} />
          {exit.isToTitle && <LoadChoice services={services} />}
          <Choice onChoose={saveReplay}>{t('shell.saveReplay')}</Choice>
          <ExitChoice {...exit} leave={isSaved ? askToLeave : exit.leave} />
        </nav>
        {controls.device !== 'touch' && <ControlsTable controls={controls} />}
      </div>
    </Panel>
  );
}
