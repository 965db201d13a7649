import { expect } from 'chai';
import { deadEndsIn } from '../../src/check/search/deadEnds';
import { reduce } from '../../src/check/story/reduce';
import { Terrain } from '../../src/check/Terrain';
import { levelOf } from '../support/world';
import { bruteForce } from './bruteForce';
import { listStates } from './listStates';
import { GALLERY, GAME, randomGame } from './randomGames';
import { randomHandlingGame } from './randomHandling';
import { randomLogicGame } from './randomLogic';
import { randomTalks } from './randomTalks';
import { isLostBy, verdictFrom, verdictOf } from './stateGraph';
import { CORRIDOR, storyIn } from './stories';

/** The search must blame the very objects and triggers that an oracle does. */
export function compareSearches(games) {
  // Each has many more states.
  const logicGames = Math.floor(games / 2);

  function forEachGame(
    hasRooms,
    compare,
    make = (seed) => ({ written: randomGame(seed, hasRooms), game: GAME }),
    count = games,
  ) {
    const ground = ['a', 'b'].map((id) => levelOf({}, hasRooms ? CORRIDOR : GALLERY, id));
    // Nothing in a gallery is in the way, and baking it anew would take most of the time.
    if (!hasRooms) for (const { map } of ground) Object.assign(map, { setSolid: () => undefined, fork: () => map });
    const seen = new Set();
    for (let seed = 1; seed <= count; seed++) {
      const { written, game } = make(seed);
      const levels = ground.map((level) => ({ ...level, plan: levelOf(written[level.id], GALLERY).plan }));
      const terrains = new Map(levels.map(({ id, plan, map }) => [id, new Terrain(plan, map)]));
      const story = storyIn(terrains, game);
      const findings = deadEndsIn(reduce(story));
      compare({ game, findings, story, levels, terrains, name: `seed ${seed}: ${JSON.stringify(written)}` });
      for (const terrain of terrains.values()) terrain.arrange([], null);
      seen.add(findings[0]?.cause.match(/dead end|no ending/)[0] ?? 'sound');
    }
    // Or the comparison would prove little.
    expect([...seen]).to.have.members(['sound', 'dead end', 'no ending']);
  }

  it(`agrees with playing the real rules in every order, on ${games} random games`, () =>
    forEachGame(false, ({ findings, levels: [a, b], name }) => {
      const [start] = bruteForce(GAME, { a, b });
      expect(verdictOf(findings), name).to.deep.equal(verdictFrom(start));
    }));

  it(`agrees with the real rules, on ${logicGames} random games with counters, branches, timers and long waits`, () =>
    forEachGame(
      false,
      ({ game, findings, levels: [a, b], name }) =>
        expect(verdictOf(findings), name).to.deep.equal(verdictFrom(bruteForce(game, { a, b })[0])),
      randomLogicGame,
      logicGames,
    ));

  it(`agrees with the real rules, on ${games} random games with wanted items, backs and catches`, () =>
    forEachGame(
      false,
      ({ game, findings, levels: [a, b], name }) =>
        expect(verdictOf(findings), name).to.deep.equal(verdictFrom(bruteForce(game, { a, b })[0])),
      randomHandlingGame,
    ));

  it(`agrees with the real rules, on ${games} random games with conversations`, () =>
    forEachGame(
      false,
      ({ findings, levels: [a, b], name }) =>
        expect(verdictOf(findings), name).to.deep.equal(verdictFrom(bruteForce(GAME, { a, b })[0])),
      (seed) => ({ written: randomTalks(seed), game: GAME }),
    ));

  it(`agrees with listing every state, on ${games} random games with doors and zones, and tells true steps`, () =>
    forEachGame(true, ({ findings, story, name }) => {
      expect(verdictOf(findings), name).to.deep.equal(verdictFrom(listStates(story)[0]));
      const [start] = listStates(reduce(story));
      for (const { steps } of findings) if (steps) expect(isLostBy(start, steps), `${steps} in ${name}`).to.equal(true);
    }));
}
