import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { World } from '../../actors/World';
import { say, t } from '../../text';
import { useMenus } from '../Menus';
import { Hint, Panel } from '../Panel';

/** What has been said, in the language on show. It opens at the latest line. */
export function SpeechLog({ said = [] }: Pick<World, 'said'>): VNode {
  const menus = useMenus();
  const list = useRef<HTMLDListElement>(null);
  useLayoutEffect(() => list.current?.parentElement?.scrollTo(0, list.current.scrollHeight), []);
  const hints = <Hint control="up">{t('speech.earlier')}</Hint>;
  return (
    <Panel look="paper" class="said" heading={t('speech.log')} hints={hints} onCancel={() => menus.pop()}>
      <dl ref={list}>
        {said.map(([text, speaker], index) => (
          <div key={index} class={speaker === null ? 'own' : undefined}>
            <dt class="typed">{speaker !== null && speaker !== said[index - 1]?.[1] && say(speaker)}</dt>
            <dd>{say(text)}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
