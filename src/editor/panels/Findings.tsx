import type { JSX } from 'preact';
import type { Finding } from '../../check';
import { GAME_FILE } from '../../schema/game';
import { startsWith } from '../document/json';
import { cellOf, spotOf } from '../model/places';
import { levelIdOf } from '../model/Project';
import { thingsOf } from '../model/things';
import type { Session } from '../Session';
import { phrase } from '../text';
import type { ProblemFinder } from '../work/ProblemFinder';
import { Icon } from './widgets';

/** Faults before warnings, and the open level's first. */
export function Findings({ session, problemFinder }: { session: Session; problemFinder: ProblemFinder }): JSX.Element {
  const rank = ({ isWarning, file }: Finding): number => (isWarning ? 2 : 0) + (file === session.level.file ? 0 : 1);
  const findings = (session.inspection?.findings ?? []).toSorted((a, b) => rank(a) - rank(b));
  return (
    <div aria-busy={problemFinder.isBusy}>
      <p class="remark">
        {phrase(problemFinder.isBusy ? 'problems.checking' : findings.length > 0 ? 'problems.some' : 'problems.none')}
      </p>
      {findings.map((finding, index) => (
        <button
          key={index}
          type="button"
          class={`listed problem ${finding.isWarning ? 'slight' : ''}`}
          onClick={() => goTo(session, finding)}
        >
          <Icon name="problem" />
          <span>
            {finding.cause}
            {finding.steps?.map((step, count) => (
              <small key={count}>
                {count + 1}. {step}
              </small>
            ))}
            <small>{[finding.file, finding.path].filter(Boolean).join(' · ')}</small>
          </span>
        </button>
      ))}
    </div>
  );
}

function goTo(session: Session, { file, path, position }: Finding): void {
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
