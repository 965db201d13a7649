import type { JSX } from 'preact';
import { NOT_UTF8 } from '../../../formats/text';
import { game as gameSchema } from '../../../world/schema/game';
import { levelPlan } from '../../../world/schema/level';
import { isSamePath, type Path } from '../document/json';
import { layoutOf } from '../document/printJson';
import type { Reading } from '../model/Project';
import { KINDS } from '../model/things';
import type { Session, Tab } from '../Session';
import { phrase } from '../text';
import type { Checker } from '../work/Checker';
import { Fields } from './Fields';
import { Findings } from './Findings';
import { SelectionPanel } from './SelectionPanel';
import { sheetOf } from './Sheet';
import { Entry } from './widgets';

const TABS: Tab[] = ['selection', 'level', 'game', 'problems'];
const LEVEL_MAIN = ['title', 'weather', 'lighting', 'water', 'sound'];
const GAME_MAIN = ['title', 'start'];

interface Props {
  session: Session;
  checker: Checker;
}

const isOnPlan = (path: Path): boolean =>
  path[0] === 'grid' || Object.values(KINDS).some(({ list }) => isSamePath(list, path));

export function Inspector({ session, checker }: Props): JSX.Element {
  const { tab, faultCount: count } = session;
  return (
    <aside class="inspector">
      <div role="tablist">
        {TABS.map((each) => (
          <button
            key={each}
            type="button"
            role="tab"
            aria-selected={each === tab}
            onClick={() => session.set({ tab: each })}
          >
            {phrase(`tab.${each}`)}
            {each === 'problems' && count > 0 && <b class="count">{count}</b>}
          </button>
        ))}
      </div>
      <div role="tabpanel" key={tab === 'level' ? session.levelId : tab}>
        <TabBody session={session} checker={checker} />
      </div>
    </aside>
  );
}

function TabBody({ session, checker }: Props): JSX.Element {
  const { tab, level, project } = session;
  const { game } = project;
  if (tab === 'problems') return <Findings session={session} checker={checker} />;
  if (game.fault) return <Mending session={session} reading={game} />;
  if (tab === 'game') {
    return (
      <Fields
        sheet={sheetOf(session, game)}
        schema={gameSchema}
        path={[]}
        main={GAME_MAIN}
        minor={Object.keys(gameSchema.shape)}
      />
    );
  }
  if (project.levelIds.length === 0) return <p class="remark">{phrase('panel.noLevel')}</p>;
  if (level.fault) return <Mending session={session} reading={level} />;
  if (tab === 'selection') return <SelectionPanel session={session} />;
  return (
    <Fields sheet={{ ...sheetOf(session, level), hides: isOnPlan }} schema={levelPlan} path={[]} main={LEVEL_MAIN} />
  );
}

/** A file that cannot be understood can still be mended as text, if its text can be read. */
function Mending({ session, reading: { file, fault } }: { session: Session; reading: Reading<unknown> }): JSX.Element {
  if (fault?.endsWith(NOT_UTF8)) return <p class="fault">{fault}</p>;
  const { text } = session.project.begin().json(file);
  const mend = (typed: string): void => {
    session.editFiles((edit) => (edit.json(file).text = typed.replace(/\n/g, layoutOf(text).lineEnd)));
  };
  return (
    <div class="mending">
      <p class="fault">{fault}</p>
      <p class="remark">{phrase('panel.mend')}</p>
      <Entry kind="lines" label={file} value={text.replace(/\r\n?/g, '\n')} onEnter={mend} />
    </div>
  );
}
