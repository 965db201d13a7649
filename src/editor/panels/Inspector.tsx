import type { JSX } from 'preact';
import { NOT_UTF8 } from '../../formats/text';
import { game as gameSchema } from '../../schema/game';
import { levelPlan } from '../../schema/level';
import { isSamePath, type Path } from '../document/json';
import { layoutOf } from '../document/printJson';
import type { ParsedFile } from '../model/Project';
import { KINDS } from '../model/things';
import type { Session, Tab } from '../Session';
import { phrase } from '../text';
import type { ProblemFinder } from '../work/ProblemFinder';
import { Fields } from './Fields';
import { Findings } from './Findings';
import { formOf } from './Form';
import { SelectionPanel } from './SelectionPanel';
import { Entry } from './widgets';

const TABS: Tab[] = ['selection', 'level', 'game', 'problems'];
const LEVEL_MAIN = ['title', 'weather', 'lighting', 'water', 'sound'];
const GAME_MAIN = ['title', 'start'];

interface Props {
  session: Session;
  problemFinder: ProblemFinder;
}

const isOnPlan = (path: Path): boolean =>
  path[0] === 'grid' || Object.values(KINDS).some(({ list }) => isSamePath(list, path));

export function Inspector({ session, problemFinder }: Props): JSX.Element {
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
        <TabBody session={session} problemFinder={problemFinder} />
      </div>
    </aside>
  );
}

function TabBody({ session, problemFinder }: Props): JSX.Element {
  const { tab, level, project } = session;
  const { game } = project;
  if (tab === 'problems') return <Findings session={session} problemFinder={problemFinder} />;
  if (game.fault) return <FileRepair session={session} parsed={game} />;
  if (tab === 'game') {
    return (
      <Fields
        form={formOf(session, game)}
        schema={gameSchema}
        path={[]}
        main={GAME_MAIN}
        minor={Object.keys(gameSchema.shape)}
      />
    );
  }
  if (project.levelIds.length === 0) return <p class="remark">{phrase('panel.noLevel')}</p>;
  if (level.fault) return <FileRepair session={session} parsed={level} />;
  if (tab === 'selection') return <SelectionPanel session={session} />;
  return (
    <Fields form={{ ...formOf(session, level), hides: isOnPlan }} schema={levelPlan} path={[]} main={LEVEL_MAIN} />
  );
}

/** A file that cannot be understood can still be fixed as text, if its text can be read. */
function FileRepair({
  session,
  parsed: { file, fault },
}: {
  session: Session;
  parsed: ParsedFile<unknown>;
}): JSX.Element {
  if (fault?.endsWith(NOT_UTF8)) return <p class="fault">{fault}</p>;
  const { text } = session.project.begin().json(file);
  const repair = (typed: string): void => {
    session.editFiles((edit) => (edit.json(file).text = typed.replace(/\n/g, layoutOf(text).lineEnd)));
  };
  return (
    <div class="repair">
      <p class="fault">{fault}</p>
      <p class="remark">{phrase('panel.fix')}</p>
      <Entry kind="lines" label={file} value={text.replace(/\r\n?/g, '\n')} onEnter={repair} />
    </div>
  );
}
