// The menus that the title and the game both lead to, each given the services that it uses.
import { OptionsMenu } from '../ui/options/OptionsMenu';
import { LoadMenu, type LoadMenuProps } from '../ui/saves/LoadMenu';
import type { Services } from './Screen';

export function pushOptions({ menus, options, controls, stage, notice, languages }: Services): void {
  menus.push(<OptionsMenu {...{ options, controls, notice, languages }} post={stage.post} />);
}

export function pushLoad({ menus, saves, notice, resume }: Services, beforeLoad?: LoadMenuProps['beforeLoad']): void {
  menus.push(<LoadMenu {...{ saves, notice, resume, beforeLoad }} />);
}
