// A decision diagram is small when variables that depend on one another are neighbours: each key next to its door, and
// to what lies behind that door. The order decides only how much work a search is, and never what it finds.
import {
  variablesIn,
  variablesOf,
  variablesOfSolid,
  type Move,
  type StoryLevel,
  type StoryTrigger,
  type Variable,
} from '../story/Story';

interface Cluster {
  members: Variable[];
  /** Where the story first names one of them. */
  rank: number;
  /** How strongly it is tied to each other cluster; and the sum of all its members' ties. */
  ties: Map<Cluster, number>;
  weight: number;
}

export function orderVariables(
  levels: readonly StoryLevel[],
  gates: ReadonlyMap<Move | StoryTrigger, Variable[]>,
): Variable[] {
  const variables = [...new Set(levels.flatMap(variablesIn))];
  const clusters = new Map<Variable, Cluster>(
    variables.map((variable, rank) => [variable, { members: [variable], rank, ties: new Map(), weight: 0 }]),
  );
  for (const group of levels.flatMap((level) => groupsIn(level, gates))) {
    const members = [...new Set(group)].flatMap((variable) => clusters.get(variable) ?? []);
    // A condition that wants 60 keys says little about any two of them.
    for (const a of members) for (const b of members) if (a !== b) tie(a, b, 1 / (members.length - 1));
    for (const member of members) member.weight += Number(members.length > 1);
  }
  for (const cluster of clusters.values()) gather(cluster);
  return [...clusters.values()].flatMap(({ members }) => members);
}

/** Variables that are read or written together. */
function groupsIn(level: StoryLevel, gates: ReadonlyMap<Move | StoryTrigger, Variable[]>): Variable[][] {
  const ofEvents = [...level.moves, ...level.triggers].flatMap((each) => {
    const steps = [...('first' in each ? each.first : []), ...each.script];
    const own = 'fired' in each ? each.fired : each.spent;
    const written = [...(own ? [own] : []), ...variablesOf(steps)];
    const read = variablesOf([...each.if, ...steps.flatMap((step) => step.if)]);
    return [[...read, ...written], written, [...(gates.get(each) ?? []), ...written]];
  });
  const ofReveals = level.reveals.map((step) => variablesOf([step, ...step.if]));
  return [...ofEvents, ...ofReveals, ...level.solids.map(variablesOfSolid), variablesIn(level)];
}

const tie = (from: Cluster, to: Cluster, strength: number): unknown =>
  from.ties.set(to, (from.ties.get(to) ?? 0) + strength);

/** Ties count against all that each is tied to, so the tide, which is tied to much, joins late. */
const closeness = (a: Cluster, b: Cluster): number => (a.ties.get(b) ?? 0) / (a.weight * b.weight);

/** Merges all that a cluster is tied to, closest first: it follows nearest neighbours until two are each other's. */
function gather(first: Cluster): void {
  const chain = [first];
  while (chain[0].ties.size > 0) {
    const [last, previous] = [chain[chain.length - 1], chain.at(-2)];
    const others = [...(previous ? [previous] : []), ...last.ties.keys()];
    const nearest = others.reduce((best, each) => (closeness(last, each) > closeness(last, best) ? each : best));
    if (nearest !== previous) chain.push(nearest);
    else {
      const [earlier, later] = chain.splice(-2).sort((a, b) => a.rank - b.rank);
      merge(earlier, later);
      if (chain.length === 0) chain.push(earlier);
    }
  }
}

function merge(into: Cluster, from: Cluster): void {
  into.members.push(...from.members.splice(0));
  into.weight += from.weight;
  for (const [other, strength] of from.ties) {
    other.ties.delete(from);
    if (other === into) continue;
    tie(into, other, strength);
    tie(other, into, strength);
  }
  from.ties.clear();
}
