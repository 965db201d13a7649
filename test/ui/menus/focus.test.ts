import { expect } from 'chai';
import { neighbourOf } from '../../../src/ui/menus/focus';

const box = (left, top, width) => ({ left, top, right: left + width, bottom: top + 30 });
/** Two rows, each with a small button beside it, and a short line under them. */
const PAGE = {
  first: box(0, 0, 300),
  besideFirst: box(300, 0, 60),
  second: box(0, 30, 300),
  besideSecond: box(300, 30, 60),
  last: box(0, 70, 100),
};

function press(from, direction, wraps = true) {
  const others = Object.keys(PAGE).filter((name) => name !== from);
  const boxes = others.map((name) => PAGE[name]);
  return others[neighbourOf(PAGE[from], boxes, direction, wraps)];
}

describe('the focus', () => {
  it('keeps to its column and its row', () => {
    expect(press('first', 'down')).to.equal('second');
    expect(press('besideFirst', 'down')).to.equal('besideSecond');
    expect(press('second', 'right')).to.equal('besideSecond');
    expect(press('besideSecond', 'left')).to.equal('second');
    expect(press('besideSecond', 'down')).to.equal('last');
  });

  it('wraps from the bottom to the top, and not from side to side', () => {
    expect(press('last', 'down')).to.equal('first');
    expect(press('first', 'up')).to.equal('last');
    expect(press('last', 'down', false)).to.equal(undefined);
    expect(press('besideFirst', 'right')).to.equal(undefined);
  });
});
