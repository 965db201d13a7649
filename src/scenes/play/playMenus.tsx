// The menus that come up over a game, other than those for what she carries.
import { download } from '../../ui/localFiles';
import { SaveMenu } from '../../ui/saves/SaveMenu';
import type { Exit } from '../../ui/screens/choices';
import { Ending } from '../../ui/screens/Ending';
import { Failure } from '../../ui/screens/Failure';
import { GameOver } from '../../ui/screens/GameOver';
import { Pause } from '../../ui/screens/Pause';
import type { Playthrough } from '../../world/Playthrough';
import type { Services } from '../Screen';
import type { Journal } from './Journal';

export interface Run {
  services: Services;
  playthrough: Playthrough;
  /** With none, nothing is saved. */
  journal: Journal | undefined;
  exit: Exit;
}

export function openPause({ services, playthrough, journal, exit }: Run): void {
  const saveReplay = (): void => download('replay.json', JSON.stringify(playthrough.replay()));
  const { world } = playthrough;
  services.menus.open(<Pause {...{ services, world, exit, saveReplay }} isSaved={journal !== undefined} />);
}

export function openSaving({ services, playthrough }: Run, journal: Journal, onSaved: () => void): void {
  services.menus.open(<SaveMenu services={services} world={playthrough.world} journal={journal} onSaved={onSaved} />);
}

export function openGameOver({ services, journal, exit }: Run, retry: () => void): void {
  services.sound.showScreen('death');
  services.menus.open(<GameOver {...{ services, exit, retry }} latest={journal?.latest} />);
}

export function openEnding({ services, playthrough, journal, exit }: Run, ending: string): void {
  services.sound.showScreen({ ending });
  services.menus.open(<Ending world={playthrough.world} name={ending} saves={journal?.count ?? 0} exit={exit} />);
}

export function openFailure({ services, exit }: Run, cause: string, retry: () => void): void {
  services.menus.open(<Failure cause={cause} retry={retry} exit={exit} />);
}
