import type { VNode } from 'preact';
import type { World } from '../../actors/World';
import type { Controls } from '../../input/Controls';
import { objectivesListed } from '../../systems/objectives';
import { say, t } from '../../text';
import { clockOf } from '../../text/format';
import { useMenus } from '../Menus';
import { ControlsTable } from '../options/ControlsTable';
import { Panel } from '../Panel';
import { Choice, Confirm } from '../widgets';
import { ExitChoice, type MenuExit } from './choices';
import { SpeechLog } from './SpeechLog';

export interface PauseSaving {
  /** Why the browser cannot be relied on to keep the game, if it cannot. A file is then offered. */
  warning: () => string | undefined;
  toFile: () => void;
}

interface PauseProps {
  world: World;
  controls: Controls;
  exit: MenuExit;
  /** A replay or a trial has none. */
  saving: PauseSaving | undefined;
  /** Only when there is a hint to be had. */
  openHints: (() => void) | undefined;
  openOptions: () => void;
  openLoad: () => void;
  saveReplay: () => void;
}

export function Pause({
  world,
  controls,
  exit,
  saving,
  openHints,
  openOptions,
  openLoad,
  saveReplay,
}: PauseProps): VNode {
  const menus = useMenus();
  const warning = saving?.warning();
  const objectives = objectivesListed(world);
  const resume = (): void => menus.close();
  const askToLeave = (): void =>
    menus.push(
      <Confirm question={t('shell.quitQuestion')} yes={t('shell.quitYes')} onYes={exit.leave}>
        <p>{warning ?? t('shell.quitAbout')}</p>
      </Confirm>,
    );
  const whereabouts = (
    <span class="typed">
      {say(world.place.plan.title ?? world.level)} · {clockOf(world.tick)}
    </span>
  );
  return (
    <Panel class="pause" heading={t('shell.paused')} aside={whereabouts} onCancel={resume}>
      {objectives.length > 0 && (
        <div class="intent">
          <span class="typed">{t('shell.lead')}</span>
          <ul>
            {objectives.map((text) => (
              <li key={text}>{say(text)}</li>
            ))}
          </ul>
        </div>
      )}
      {warning && <p class="warning">{warning}</p>}
      <div class="columns">
        <nav>
          <Choice onChoose={resume}>{t('shell.resume')}</Choice>
          {openHints && <Choice onChoose={openHints}>{t('hints.ask')}</Choice>}
          <Choice onChoose={openOptions}>{t('shell.options')}</Choice>
          {exit.isToTitle && <Choice onChoose={openLoad}>{t('shell.load')}</Choice>}
          {world.said && (
            <Choice onChoose={() => menus.push(<SpeechLog said={world.said} />)}>{t('speech.log')}</Choice>
          )}
          {saving && warning && <Choice onChoose={saving.toFile}>{t('saves.toFile')}</Choice>}
          <Choice onChoose={saveReplay}>{t('shell.saveReplay')}</Choice>
          <ExitChoice {...exit} leave={saving ? askToLeave : exit.leave} />
        </nav>
        {controls.device !== 'touch' && <ControlsTable controls={controls} />}
      </div>
    </Panel>
  );
}
