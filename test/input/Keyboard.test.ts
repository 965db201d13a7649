import { expect } from 'chai';
import { Keyboard } from '../../src/input/Keyboard';
import { IDLE } from '../../src/world/Command';

function setUp() {
  const target = new EventTarget();
  const send = (type, fields = {}) => target.dispatchEvent(Object.assign(new Event(type), { key: '', ...fields }));
  return { keyboard: new Keyboard(target), send };
}

describe('the keyboard', () => {
  it('reads keys by position, and labels them as the player sees them', () => {
    for (const key of ['x', 'X', 'ч']) {
      const { keyboard, send } = setUp();
      send('keydown', { code: 'KeyX', key });
      expect(keyboard.takeCommand()).to.deep.equal({ ...IDLE, aim: true });
      expect(keyboard.labelOf('aim')).to.equal(key.toUpperCase());
    }
  });

  it('gives one action for a press, however short or long', () => {
    const { keyboard, send } = setUp();
    send('keydown', { code: 'Space' });
    send('keyup', { code: 'Space' });
    expect(keyboard.takeCommand().action).to.equal(true);
    send('keydown', { code: 'Space', repeat: true });
    expect(keyboard.takeCommand().action).to.equal(false);
  });

  it('lets go of every key when the window loses focus', () => {
    const { keyboard, send } = setUp();
    send('keydown', { code: 'KeyW' });
    expect([keyboard.takeCommand().forward, keyboard.takeCommand().forward]).to.deep.equal([1, 1]);
    send('blur');
    expect(keyboard.takeCommand()).to.deep.equal(IDLE);
  });

  it("leaves the browser's shortcuts alone", () => {
    const { keyboard, send } = setUp();
    send('keydown', { code: 'KeyR', ctrlKey: true });
    expect(keyboard.takeCommand()).to.deep.equal(IDLE);
  });
});
