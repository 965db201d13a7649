// The menus that come up over a game, other than the inventory's.
import { download } from '../../platform/localFiles';
import type { Snapshot } from '../../platform/storage/entries';
import type { Loss } from '../../project/carryOver';
import { objectivesWithHelp } from '../../systems/HintSystem';
import { t } from '../../text';
import { downloadSave } from '../../ui/saves/files';
import { Losses } from '../../ui/saves/Losses';
import { SaveMenu } from '../../ui/saves/SaveMenu';
import { lifetimeWarning } from '../../ui/saves/warnings';
import type { MenuExit } from '../../ui/screens/choices';
import { Ending } from '../../ui/screens/Ending';
import { Failure } from '../../ui/screens/Failure';
import { GameOver } from '../../ui/screens/GameOver';
import { Hints, type HintsProps } from '../../ui/screens/Hints';
import { Pause, type PauseSaving } from '../../ui/screens/Pause';
import { Confirm } from '../../ui/widgets';
import type { Playthrough } from '../../world/Playthrough';
import type { Services } from '../Screen';
import { pushLoad, pushOptions } from '../shellMenus';
import type { Autosaver } from './Autosaver';

export interface Run {
  services: Services;
  playthrough: Playthrough;
  /** With none, nothing is saved. */
  autosaver: Autosaver | undefined;
  exit: MenuExit;
}

/** `choose` is given if the player is in control, and so can ask for a hint. */
export function openPause(run: Run, choose?: HintsProps['choose']): void {
  const { services, playthrough, autosaver, exit } = run;
  const { menus, controls } = services;
  const { world } = playthrough;
  const askFirst = (load: () => void, entry?: Snapshot): void =>
    menus.push(
      <Confirm question={t('saves.loadQuestion')} yes={t('saves.loadYes')} onYes={() => giveUp(run, load, entry)}>
        <p>{t('saves.loadAbout')}</p>
      </Confirm>,
    );
  const canAsk = choose && objectivesWithHelp(world).length > 0;
  const choices = {
    openHints: canAsk ? () => menus.push(<Hints {...{ world, choose }} />) : undefined,
    openOptions: () => pushOptions(services),
    openLoad: () => pushLoad(services, autosaver && askFirst),
    saveReplay: () => download('replay.json', JSON.stringify(playthrough.replay())),
  };
  menus.open(<Pause {...{ world, controls, exit }} {...choices} saving={autosaver && savingOf(run, autosaver)} />);
}

function savingOf({ services, playthrough: { world } }: Run, autosaver: Autosaver): PauseSaving {
  return {
    warning: () => (autosaver.isFailing ? t('saves.notSaving') : lifetimeWarning(services.saves.lifetime)),
    toFile: () => downloadSave(world.game, world.level, autosaver.saver.exportMoment(world)),
  };
}

/** The run's own autosave is left as it is, since the game that is being loaded takes it over. */
function giveUp({ autosaver }: Run, load: () => void, entry?: Snapshot): void {
  if (!entry || !autosaver?.saver.isKeptIn(entry)) autosaver?.dropMoment();
  load();
}

export function openSaving({ services, playthrough }: Run, autosaver: Autosaver, onSaved: () => void): void {
  const { menus, saves, notice } = services;
  const afterSaving = (): void => {
    autosaver.keepMoment();
    onSaved();
  };
  menus.open(
    <SaveMenu {...{ saves, notice }} world={playthrough.world} saver={autosaver.saver} onSaved={afterSaving} />,
  );
}

export function openLosses({ services }: Run, losses: Loss[]): void {
  services.menus.open(<Losses losses={losses} />);
}

export function openGameOver(run: Run, retry: () => void): void {
  const { services, autosaver, exit } = run;
  const openLoad = (): void => pushLoad(services, (load, entry) => giveUp(run, load, entry));
  services.sound.showScreen('death');
  services.menus.open(<GameOver {...{ exit, retry, openLoad }} checkpoint={autosaver?.saver.checkpoint} />);
}

export function openEnding({ services, playthrough: { world }, autosaver, exit }: Run, name: string): void {
  const saves = autosaver?.saver.count ?? 0;
  services.sound.showScreen({ ending: name });
  services.menus.open(<Ending {...{ world, name, saves, exit }} onRead={() => autosaver?.end()} />);
}

export function openFailure({ services, exit }: Run, cause: string, retry: () => void): void {
  services.menus.open(<Failure cause={cause} retry={retry} exit={exit} />);
}
