// What the two oracles make: states, each with `edges` of `{ level, file, path, label, to }`.

export const ENDED = { canEnd: true, edges: [] };

export function withCanEnd(states) {
  for (let hasGrown = true; hasGrown;) {
    const next = states.filter(({ canEnd, edges }) => !canEnd && edges.some(({ to }) => to.canEnd));
    for (const state of next) state.canEnd = true;
    hasGrown = next.length > 0;
  }
  return states;
}

/** 'no ending', or else each object and trigger by which the game can be lost, playing on from one state. */
export function verdictFrom(start) {
  if (!start.canEnd) return 'no ending';
  const reached = new Set([start]);
  for (const { edges } of reached) for (const { to } of edges) if (to.canEnd) reached.add(to);
  const fatal = [...reached].flatMap(({ edges }) => edges.filter(({ to }) => !to.canEnd));
  return [...new Set(fatal.map(({ level, file = `levels/${level}.level.json`, path }) => `${file} ${path}`))].sort();
}

/** The same, as the search's findings have it. */
export const verdictOf = (findings) =>
  findings.some(({ cause }) => cause.startsWith('no ending'))
    ? 'no ending'
    : [...new Set(findings.map(({ file, path }) => `${file} ${path}`))].sort();

/** Whether doing a finding's steps, and walking about between them, loses the game at the last. */
export function isLostBy(start, steps) {
  let [states, taken] = [new Set([start]), []];
  for (const step of steps) {
    for (const { edges } of states) for (const { label, to } of edges) if (!label) states.add(to);
    const named = ({ level, label = 'walk on' }) => `${level}: ${label}` === step;
    taken = [...states].flatMap((from) => from.edges.filter(named).map(({ to }) => ({ from, to })));
    states = new Set(taken.map(({ to }) => to));
  }
  return taken.some(({ from, to }) => from.canEnd && !to.canEnd);
}
