import { expect } from 'chai';
import { heldMechanism } from '../../src/systems/MechanismSystem';
import { partAt } from '../../src/ui/closeUp/grips';
import { Handling } from '../../src/ui/closeUp/Handling';
import { broadcastOf } from '../../src/ui/closeUp/wording';
import { atMechanism } from '../support/mechanisms';
import { run } from '../support/world';

const SLACK = 0.02;

function handle(fields) {
  const world = atMechanism(fields);
  const handling = new Handling(world, heldMechanism(world));
  const settle = () => {
    for (let ticks = 0; ticks < 30; ticks++) run(world, 1, handling.take());
    return Object.fromEntries(handling.values);
  };
  const drag = (first, ...rest) => {
    handling.touch(first, SLACK);
    for (const point of rest) handling.dragTo(point);
    handling.lift();
    return settle();
  };
  return { handling, settle, drag };
}

const HANDS = [
  { kind: 'turn', id: 'hour', size: 0.14, stops: 12 },
  { kind: 'turn', id: 'minute', size: 0.2, stops: 12 },
];

describe('handling a mechanism', () => {
  it('reaches every part with the arrows, even hands on one axle', () => {
    const { handling } = handle({ parts: [...HANDS, { kind: 'button', id: 'key', position: [0.2, 0] }] });
    const chosen = ['right', 'right', 'right', 'left'].map((way) => (handling.press(way), handling.chosen.id));
    expect(chosen).to.deep.equal(['minute', 'key', 'hour', 'key']);
  });

  it('tells two hands apart by their tips, and drags one past twelve', () => {
    const { drag } = handle({ parts: HANDS });
    expect(drag([0, 0.09], [-0.06, 0.06], [-0.09, 0])).to.deep.equal({ hour: 0, minute: 9 });
    expect(drag([0, 0.05], [0.05, 0])).to.deep.equal({ hour: 3, minute: 9 });
  });

  it('turns a dial to a mark that is tapped, or a stop toward the side of it that is', () => {
    const { drag } = handle({ parts: [{ kind: 'turn', id: 'a', stops: 8 }] });
    expect([drag([0.05, 0]), drag([0.01, 0]), drag([-0.01, 0])]).to.deep.equal([{ a: 2 }, { a: 3 }, { a: 2 }]);
  });

  it('stops a slide at its end, however far it is dragged', () => {
    const { drag } = handle({ parts: [{ kind: 'slide', id: 'a', stops: 3 }] });
    expect([drag([0, 0], [0, 0.5]), drag([0, 0.1], [0, 0.05])]).to.deep.equal([{ a: 2 }, { a: 1 }]);
  });

  it('gives a small part all the room round it', () => {
    const parts = [-0.03, 0.03].map((x, index) => ({ kind: 'socket', id: `s${index}`, position: [x, 0], size: 0.01 }));
    const { mechanism, values } = handle({ parts }).handling;
    const found = [-0.2, -0.055, -0.004, 0.004].map((x) => partAt(mechanism, values, [x, 0], SLACK)?.id);
    expect(found).to.deep.equal([undefined, 's0', 's0', 's1']);
  });

  it('takes a socket through the pieces at hand, and back to empty', () => {
    const pieces = [{ id: 'a' }, { id: 'missing', item: 'pass' }, { id: 'c' }];
    const { handling, settle } = handle({ parts: [{ kind: 'socket', id: 's' }], pieces });
    expect([1, 2, 3].map(() => (handling.press('action'), settle().s))).to.deep.equal([1, 3, 0]);
  });

  it("gives more of a station's words the nearer it is tuned", () => {
    const text = 'High water at twenty past four';
    const { mechanism } = handle({
      parts: [HANDS[0], { kind: 'station', id: 's', tunes: 'hour', at: 5, text }],
    }).handling;
    const lost = [1, 2, 3].map(
      (strength) => broadcastOf(mechanism, new Map([['s', strength]])).text.split('·').length - 1,
    );
    expect(lost[0]).to.be.above(lost[1]);
    expect(lost[1]).to.be.above(0);
    expect(lost[2]).to.equal(0);
    expect(broadcastOf(mechanism, new Map())).to.equal(undefined);
  });
});
