import { expect } from 'chai';
import { randomStream } from '../../src/math/random';
import { Casings } from '../../src/view/effects/Casings';
import { floor, wall } from '../support/shapes';
import { levelOf } from '../support/world';

/** The player faces +Z from the origin, so right is toward -X. Gives the places of the cases drawn after each wait. */
function eject(kind, walls = []) {
  const casings = new Casings(levelOf({}, [floor(-5, -5, 5, 5), ...walls]).map, randomStream(1));
  casings.eject(kind, [0, 1.3, 0], 0, 1);
  return (ticks) => {
    const drawn = [];
    for (let tick = 0; tick < ticks; tick++) casings.tick();
    casings.draw({ line: (from) => drawn.push(from) });
    return drawn;
  };
}

describe('a spent case', () => {
  it("flies out to the player's right, and comes to rest on the floor", () => {
    const after = eject('brass');
    const [rest] = after(150);
    expect(rest[0]).to.be.within(-2, -0.5);
    expect(rest[1]).to.be.within(0, 0.05);
    expect(after(60)).to.deep.equal([rest]);
  });

  it('bounces off a wall', () => {
    const [rest] = eject('brass', [wall(-0.4, -5, -0.4, 5)])(150);
    expect(rest[0]).to.be.above(-0.4);
  });

  it("waits for the pump, if it is a shotgun's", () => {
    const after = eject('shell');
    expect([after(20).length, after(20).length]).to.deep.equal([0, 1]);
  });
});
