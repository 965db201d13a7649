import type { JSX } from 'preact';
import { decodeText } from '../../../formats/text';
import { game as gameSchema } from '../../../world/schema/game';
import { levelPlan } from '../../../world/schema/level';
import { isSamePath, startsWith, type Path } from '../document/json';
import { layoutOf } from '../document/printJson';
import { cellOf, spotOf } from '../model/places';
import { GAME_FILE, levelIdOf, type Reading } from '../model/Project';
import { KINDS, thingsOf } from '../model/things';
import type { Session, Tab } from '../Session';
import { w } from '../text';
import type { Problem } from '../work/errands';
import { Fields } from './Fields';
import { SelectionPanel } from './SelectionPanel';
import { sheetOf } from './Sheet';
import { Entry, Icon } from './widgets';

const TABS: Tab[] = ['selection', 'level', 'game', 'problems'];
const LEVEL_MAIN = ['title', 'weather', 'lighting', 'water', 'sound'];
const GAME_MAIN = ['title', 'start'];

const isOnPlan = (path: Path): boolean =>
  path[0] === 'grid' || Object.values(KINDS).some(({ list }) => isSamePath(list, path));

export function Inspector({ session, isChecking }: { session: Session; isChecking: boolean }): JSX.Element {
  const { tab, inspection } = session;
  const count = inspection?.problems.length ?? 0;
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
            {w(`tab.${each}`)}
            {each === 'problems' && count > 0 && <b class="count">{count}</b>}
          </button>
        ))}
      </div>
      <div role="tabpanel" key={tab === 'level' ? session.levelId : tab}>
        <TabBody session={session} isChecking={isChecking} />
      </div>
    </aside>
  );
}

function TabBody({ session, isChecking }: { session: Session; isChecking: boolean }): JSX.Element {
  const { tab, level, project } = session;
  const { game } = project;
  if (tab === 'problems') return <Problems session={session} isChecking={isChecking} />;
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
  if (project.levelIds.length === 0) return <p class="remark">{w('panel.noLevel')}</p>;
  if (level.fault) return <Mending session={session} reading={level} />;
  if (tab === 'selection') return <SelectionPanel session={session} />;
  return (
    <Fields sheet={{ ...sheetOf(session, level), hides: isOnPlan }} schema={levelPlan} path={[]} main={LEVEL_MAIN} />
  );
}

/** A file that cannot be understood can still be mended as text. */
function Mending({ session, reading: { file, fault } }: { session: Session; reading: Reading<unknown> }): JSX.Element {
  const text = decodeText(session.project.workspace.held(file) ?? new Uint8Array());
  const mend = (typed: string): void => {
    session.editFiles((edit) => (edit.json(file).text = typed.replace(/\n/g, layoutOf(text).lineEnd)));
  };
  return (
    <div class="mending">
      <p class="fault">{fault}</p>
      <p class="remark">{w('panel.mend')}</p>
      <Entry kind="lines" label={file} value={text.replace(/\r\n?/g, '\n')} onEnter={mend} />
    </div>
  );
}

function Problems({ session, isChecking }: { session: Session; isChecking: boolean }): JSX.Element {
  const problems = session.inspection?.problems ?? [];
  return (
    <div aria-busy={isChecking}>
      <p class="remark">
        {w(isChecking ? 'problems.checking' : problems.length > 0 ? 'problems.some' : 'problems.none')}
      </p>
      {problems.map((problem, index) => (
        <button key={index} type="button" class="listed problem" onClick={() => goTo(session, problem)}>
          <Icon name="problem" />
          <span>
            {problem.cause}
            <small>{[problem.file, problem.path].filter(Boolean).join(' · ')}</small>
          </span>
        </button>
      ))}
    </div>
  );
}

function goTo(session: Session, { file, path, position }: Problem): void {
  const id = levelIdOf(file);
  if (id === undefined) return session.set(file === GAME_FILE ? { tab: 'game' } : {});
  if (id !== session.levelId) session.openLevel(id);
  const keys = (path.match(/[^.[\]"]+/g) ?? []).map((key) => (/^\d+$/.test(key) ? Number(key) : key));
  const { plan } = session.level;
  const thing = plan && thingsOf(plan).find((each) => startsWith(keys, each.path));
  if (position) session.set({ cursor: cellOf(spotOf(position)), selection: undefined });
  if (thing) session.select(thing.path);
  else if (position) session.showHeight(position[1]);
  else session.set({ tab: 'level' });
}
