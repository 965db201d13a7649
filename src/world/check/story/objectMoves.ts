// What she can do with each type of object, as UseSystem and LockSystem have it. She is taken to know every code.
import type { LevelObject, ObjectOf } from '../../../actors/LevelObject';
import { TIDES } from '../../../actors/tides';
import { nextTide, tideFlag } from '../../../systems/flags';
import type { Lock } from '../../schema/objects';
import type { Scribe } from './Scribe';
import { atLeast, none, put, type Move, type Step, type Test } from './Story';

/** One way of using an object. Its flag and its actions follow, unless it is given a script of its own. */
type Use = Pick<Move, 'label'> & Partial<Move>;

/** `there` tests that the object is in the level. */
export function objectMoves(scribe: Scribe, object: LevelObject, path: string, there: Test[]): Move[] {
  const deed = { label: '', path, position: object.position };
  const sets = object.sets === undefined ? [] : [put(scribe.ledger.flag(object.sets), 1)];
  const script = scribe.script(object.actions, deed);
  return waysPastLock(scribe, object).flatMap((way) =>
    usesOf(scribe, object).map((use) => ({
      ...deed,
      object,
      script,
      ...use,
      if: [...there, ...way.if, ...(use.if ?? [])],
      first: [...way.first, ...(use.script ? [] : sets), ...(use.first ?? [])],
    })),
  );
}

/** A key is needed once, which matters only if she can lose it or a script can do without it. */
function waysPastLock(scribe: Scribe, { id, key, if: condition }: LevelObject & Lock): { if: Test[]; first: Step[] }[] {
  const tests = scribe.tests(condition);
  if (key === undefined) return [{ if: tests, first: [] }];
  const unlocked = scribe.fact('unlocked', id);
  const canBeLost = scribe.ledger.canBeLost(key);
  const withKey = { if: [...tests, atLeast(scribe.ledger.item(key))], first: canBeLost ? [put(unlocked, 1)] : [] };
  const without = { if: [...tests, atLeast(unlocked)], first: [] };
  return canBeLost || scribe.isTargetOf('open', id) ? [withKey, without] : [withKey];
}

function usesOf(scribe: Scribe, object: LevelObject): Use[] {
  const { ledger } = scribe;
  const name = `"${object.id}"`;
  const spent = scribe.fact('spent', object.id);
  switch (object.type) {
    case 'pickup':
      return [{ label: `take ${name}`, spent, first: ledger.give(object) }];
    case 'door':
      return [{ label: `open ${name}`, spent }];
    case 'teleporter':
      return [{ label: `go through ${name} to ${object.level}`, first: [{ goes: object, if: [] }] }];
    case 'lever': {
      const flag = ledger.flag(object.sets);
      const back = { label: `pull ${name} back`, if: [atLeast(flag)], first: [put(flag, 0)], script: [] };
      return [{ label: `pull ${name}`, if: [none(flag)] }, back];
    }
    case 'valve':
      return turnsOf(scribe, object);
    case 'crate': {
      if (object.health === 0) return [];
      const breaking = { label: `break ${name}`, spent, if: [atLeast(ledger.armed)] };
      if (!object.holds) return [breaking];
      const held = { spent: scribe.fact('spent', `${object.id}/held`), first: ledger.give(object.holds), script: [] };
      return [breaking, { label: `take what ${name} held`, if: [atLeast(spent)], ...held }];
    }
    case 'spot':
      return [{ label: `use ${name}`, spent: object.once ? spent : undefined }];
    case 'prop':
    case 'raft':
      return [];
    default:
      return [{ label: `use ${name}` }];
  }
}

/** One for each tide that she may find it at, and one for none. */
function turnsOf({ ledger }: Scribe, { id, tides }: ObjectOf<'valve'>): Use[] {
  const flags = TIDES.map(tideFlag);
  return [...flags.map((flag) => [flag]), []].map((now, index) => {
    const next = nextTide({ flags: now }, tides);
    const earlier = flags.slice(0, index).map((flag) => none(ledger.flag(flag)));
    const tests = [...earlier, ...now.map((flag) => atLeast(ledger.flag(flag)))];
    return { label: `turn "${id}" to ${next} water`, if: tests, first: ledger.tide(next) };
  });
}
