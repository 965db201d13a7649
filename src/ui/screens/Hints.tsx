import type { VNode } from 'preact';
import type { Command } from '../../actors/Command';
import type { World } from '../../actors/World';
import { objectivesWithHelp } from '../../systems/HintSystem';
import { objectivesListed } from '../../systems/objectives';
import { say, t } from '../../text';
import { useMenus } from '../Menus';
import { Panel } from '../Panel';
import { Choice } from '../widgets';

export interface HintsProps {
  world: World;
  choose: (choice: Partial<Command>) => void;
}

/** What the player can ask about. The answer is spoken in play, so asking closes every menu. */
export function Hints({ world, choose }: HintsProps): VNode {
  const menus = useMenus();
  const open = objectivesWithHelp(world);
  const silent = open.find(({ isSilent }) => isSilent);
  const ask = (hint: string): void => {
    menus.close();
    choose({ hint });
  };
  return (
    <Panel look="slip" class="hints" heading={t('hints.about')} onCancel={() => menus.pop()}>
      <nav>
        {open
          .filter(({ isSilent }) => !isSilent)
          .map(({ name, hints: given }) => {
            const { text, hints } = world.game.objectives[name];
            return (
              <Choice key={name} onChoose={() => ask(name)}>
                {say(text)}
                <span class="typed">
                  {given < hints.length
                    ? t('hints.next', { number: given + 1, count: hints.length })
                    : t('hints.again')}
                </span>
              </Choice>
            );
          })}
        {silent && (
          <Choice onChoose={() => ask(silent.name)}>
            {t(objectivesListed(world).length > 0 ? 'hints.whatElse' : 'hints.whatNow')}
          </Choice>
        )}
        <Choice onChoose={() => menus.pop()}>{t('shell.cancel')}</Choice>
      </nav>
    </Panel>
  );
}
