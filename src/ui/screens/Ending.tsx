import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { World } from '../../actors/World';
import { say, t } from '../../text';
import { clockOf } from '../../text/format';
import { Panel } from '../Panel';
import { Choice } from '../widgets';
import { ExitChoice, type MenuExit } from './choices';

interface EndingProps {
  world: World;
  name: string;
  /** How many were made at save points. */
  saves: number;
  exit: MenuExit;
  /** Called when the last of the ending's pages is turned. */
  onRead: () => void;
}

/** The ending's pages, then the results, then the credits. A page turned too soon can be turned back. */
export function Ending({ world, name, saves, exit, onRead }: EndingProps): VNode {
  const [page, turnTo] = useState(0);
  const { endings, credits, title } = world.game;
  const { pages, title: heading } = endings[name];
  const back = page > 0 ? () => turnTo(page - 1) : undefined;
  const turn = (): void => {
    if (page + 1 >= pages.length) onRead();
    turnTo(page + 1);
  };
  const next = <Choice onChoose={turn}>{t('shell.next')}</Choice>;
  if (page < pages.length) {
    return (
      <Panel key="pages" class="ending aside" heading={say(heading)} hints={next} onCancel={back}>
        <p key={page} class="story">
          {say(pages[page])}
        </p>
      </Panel>
    );
  }
  if (page === pages.length) {
    const aside = <span class="typed">{say(heading)}</span>;
    return (
      <Panel
        key="log"
        look="paper"
        class="results"
        heading={t('shell.results')}
        aside={aside}
        hints={next}
        onCancel={back}
      >
        <Results world={world} saves={saves} />
      </Panel>
    );
  }
  return (
    <Panel
      key="credits"
      class="ending aside"
      heading={t('shell.credits')}
      hints={<ExitChoice {...exit} />}
      onCancel={back}
    >
      {(credits.length > 0 ? credits : [title]).map((credit, index) => (
        <p key={index} class="story">
          {say(credit)}
        </p>
      ))}
      <p class="hint">{t('shell.typefaces')}</p>
    </Panel>
  );
}

function Results({ world: { tick, difficulty, tally }, saves }: Pick<EndingProps, 'world' | 'saves'>): VNode {
  const rows = [
    ['time', clockOf(tick)],
    ['difficulty', t(`shell.${difficulty}Level`)],
    ['saves', saves],
    ['shots', tally.shots],
    ['kills', tally.kills],
    ['wounds', Math.round(tally.wounds)],
    ['medicines', tally.medicines],
    ...(tally.hints ? [['hints', tally.hints] as const] : []),
  ] as const;
  return (
    <dl>
      {rows.map(([name, value]) => (
        <div key={name} class="row">
          <dt>{t(`shell.${name}`)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
