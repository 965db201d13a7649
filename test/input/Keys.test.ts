import { expect } from 'chai';
import { IDLE } from '../../src/actors/Command';
import { Rig } from './rig';

describe('the keyboard', () => {
  it('gives one command for one position on any layout, and labels the key as it is printed', () => {
    for (const key of ['w', 'W', 'ц', 'z']) {
      const rig = new Rig({ keys: { ...new Rig().settings.keys, up: ['KeyW'] } });
      rig.send('keydown', { code: 'KeyW', key });
      expect(rig.command()).to.deep.equal({ ...IDLE, forward: 1 });
      expect(rig.controls.labelOf('up')).to.equal(key.toUpperCase());
    }
  });

  it('gives one action for a press, however short or long', () => {
    const rig = new Rig();
    rig.tap('Space');
    expect(rig.command().action).to.equal(true);
    rig.down('NumpadEnter');
    expect(rig.command().action).to.equal(true);
    rig.send('keydown', { code: 'NumpadEnter', repeat: true });
    expect(rig.command().action).to.equal(false);
  });

  it('stops the player when a key-up is lost to another window, a native menu, Command or a menu', () => {
    const losses = [
      (rig) => rig.send('blur'),
      (rig) => rig.send('contextmenu'),
      (rig) => rig.send('keyup', { code: 'MetaLeft', key: 'Meta' }),
      (rig) => rig.controls.releaseAll(),
    ];
    for (const lose of losses) {
      const rig = new Rig();
      rig.down('KeyW', 'KeyV');
      expect([rig.command().forward, rig.command().run]).to.deep.equal([1, true]);
      lose(rig);
      expect(rig.command()).to.deep.equal(IDLE);
    }
  });

  it('takes up again a key that proves to be still down, but not as a press', () => {
    const rig = new Rig();
    rig.down('KeyW', 'KeyC');
    rig.controls.releaseAll();
    for (const code of ['KeyW', 'KeyC']) rig.send('keydown', { code, repeat: true });
    expect(rig.command()).to.deep.equal({ ...IDLE, forward: 1 });
  });

  it('keeps walking while either of two keys is down', () => {
    const rig = new Rig();
    rig.down('KeyW', 'ArrowUp');
    rig.command();
    rig.up('KeyW');
    expect(rig.command().forward).to.equal(1);
  });

  it('cancels with V in a menu, and runs with it in play', () => {
    const rig = new Rig();
    rig.down('ArrowUp', 'KeyV');
    expect(rig.command().run).to.equal(true);
    rig.isMenuOpen = true;
    rig.tap('KeyV');
    rig.tap('Escape');
    rig.tap('KeyM');
    rig.send('keydown', { code: 'Tab', shiftKey: true });
    expect(rig.heard).to.deep.equal(['cancel', 'cancel', 'map', 'previous']);
  });

  it('repeats a direction in a menu, and nothing else', () => {
    const rig = new Rig();
    rig.isMenuOpen = true;
    rig.down('ArrowDown', 'Enter');
    for (const code of ['ArrowDown', 'Enter']) rig.send('keydown', { code, repeat: true });
    expect(rig.heard).to.deep.equal(['down', 'action', 'down']);
    expect(rig.controls.heldInMenu()).to.deep.equal({ x: 0, y: -1 });
  });

  it('keeps a key that a menu took from the game and from the focused button, until it has come up', () => {
    const rig = new Rig();
    rig.isMenuOpen = true;
    rig.down('ArrowUp', 'Space', 'KeyV');
    rig.isMenuOpen = false;
    rig.controls.releaseAll();
    for (const code of ['ArrowUp', 'Space', 'KeyV']) expect(rig.send('keydown', { code, repeat: true })).to.equal(true);
    expect(rig.command()).to.deep.equal(IDLE);
    expect(rig.send('keyup', { code: 'Space' })).to.equal(true);
    rig.tap('Space');
    expect(rig.command().action).to.equal(true);
  });

  it("leaves alone the browser's shortcuts, typing, and keys that mean nothing", () => {
    const rig = new Rig();
    const others = [
      { code: 'KeyR', ctrlKey: true },
      { code: 'ArrowLeft', altKey: true },
      { code: 'KeyW', target: { tagName: 'INPUT', type: 'text' } },
      { code: 'Space', target: { tagName: 'TEXTAREA' } },
      { code: 'F5' },
    ];
    for (const fields of others) {
      expect(rig.send('keydown', fields)).to.equal(false);
      expect(rig.command()).to.deep.equal(IDLE);
      expect(rig.send('keyup', fields)).to.equal(false);
    }
    rig.isMenuOpen = true;
    rig.send('keydown', { code: 'Escape', target: { tagName: 'TEXTAREA' } });
    rig.send('keydown', { code: 'ArrowLeft', target: { tagName: 'INPUT', type: 'range' } });
    expect(rig.heard).to.deep.equal(['cancel', 'left']);
  });

  it('is left to an editor until everything that suspended it has resumed', () => {
    const rig = new Rig();
    const [first, second] = [rig.controls.suspend(), rig.controls.suspend()];
    first();
    first();
    expect(rig.send('keydown', { code: 'KeyW' })).to.equal(false);
    second();
    expect(rig.send('keydown', { code: 'KeyW' })).to.equal(true);
  });

  it('gives a key that is being bound to nothing else, even as it repeats', () => {
    const rig = new Rig();
    const captured = [];
    const stop = rig.controls.capture((...given) => captured.push(given));
    rig.down('ShiftRight', 'KeyW');
    stop();
    rig.send('keydown', { code: 'KeyW', repeat: true });
    expect(captured).to.deep.equal([
      ['keys', 'ShiftLeft'],
      ['keys', 'KeyW'],
    ]);
    expect(rig.command()).to.deep.equal(IDLE);
  });
});
