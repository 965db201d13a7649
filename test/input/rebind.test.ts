import { expect } from 'chai';
import fc from 'fast-check';
import { IDLE } from '../../src/actors/Command';
import { DEFAULT_BINDINGS, meaningOf, PAD_BUTTONS, PLAY_CONTROLS, SLOTS } from '../../src/input/bindings';
import { rebind } from '../../src/input/rebind';
import { DEFAULT_INPUT, inputSettings } from '../../src/input/settings';
import { Rig } from './rig';

const KEYS = DEFAULT_BINDINGS.keys;
const bindKey = (control, index, code, from = KEYS) => rebind(from, { device: 'keys', control, index }, code);

describe('rebinding', () => {
  it('moves fire to a key that a cheap keyboard can add to two arrows, keeping the others', () => {
    const rig = new Rig({ keys: bindKey('action', 1, 'KeyJ').bindings });
    rig.down('ArrowUp', 'ArrowLeft', 'KeyX', 'KeyJ');
    expect(rig.command()).to.deep.equal({ ...IDLE, forward: 1, turn: 1, aim: true, action: true });
    rig.tap('Space');
    expect(rig.command().action).to.equal(false);
    rig.tap('KeyC');
    expect(rig.command().action).to.equal(true);
  });

  it('says which control a key was taken from', () => {
    const { outcome, from, bindings } = bindKey('aim', 1, 'Space');
    expect([outcome, from]).to.deep.equal(['taken', 'action']);
    expect([bindings.aim, bindings.action]).to.deep.equal([
      ['KeyX', 'Space'],
      ['KeyC', 'Enter'],
    ]);
  });

  it('swaps two keys rather than leave a control with none', () => {
    const { outcome, bindings } = bindKey('aim', 0, 'KeyZ');
    expect([outcome, bindings.aim, bindings.inventory]).to.deep.equal(['swapped', ['KeyZ'], ['KeyX']]);
  });

  it('reorders keys within a control, and clears a slot that is given its own key', () => {
    expect(bindKey('up', 0, 'KeyW').bindings.up).to.deep.equal(['KeyW', 'ArrowUp']);
    expect(bindKey('up', 0, 'ArrowUp').bindings.up).to.deep.equal(['KeyW']);
  });

  it("refuses Ctrl, the system's keys, and any change to Escape", () => {
    for (const code of ['ControlLeft', 'ControlRight', 'MetaLeft', 'AltLeft', 'F5', 'CapsLock', '', 'Escape']) {
      expect(bindKey('aim', 0, code)).to.deep.equal({ outcome: 'refused', bindings: KEYS });
    }
    expect(bindKey('pause', 0, 'KeyP').outcome).to.equal('refused');
    expect(bindKey('pause', 1, 'KeyP').bindings.pause).to.deep.equal(['Escape', 'KeyP']);
  });

  it('stops cancelling with V once V confirms, and names Escape instead', () => {
    const rig = new Rig({ keys: bindKey('action', 0, 'KeyV').bindings });
    rig.isMenuOpen = true;
    rig.tap('KeyV');
    expect([rig.heard, rig.controls.labelOf('cancel')]).to.deep.equal([['action'], 'Esc']);
  });

  it('names a button that works where the prompt is, when the one that fires goes back in a menu', () => {
    const rig = new Rig({
      pad: rebind(DEFAULT_BINDINGS.pad, { device: 'pad', control: 'action', index: 0 }, 'east').bindings,
    });
    const labels = (isInMenu) =>
      ['action', 'cancel', 'run'].map((control) => rig.controls.labelOf(control, 'pad', isInMenu));
    expect(labels(false)).to.deep.equal(['B', 'B', 'LS']);
    expect(labels(true)).to.deep.equal(['RT', 'B', 'LS']);
  });

  const MENU_INPUTS = {
    keys: ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Enter', 'Escape'],
    pad: ['up', 'down', 'left', 'right', 'south', 'east'],
  };
  for (const [device, inputs] of Object.entries({ keys: Object.values(KEYS).flat(), pad: PAD_BUTTONS })) {
    it(`leaves ${device} that work the menus and can be stored, whatever is rebound`, () => {
      const change = fc.tuple(fc.constantFrom(...PLAY_CONTROLS), fc.nat(SLOTS[device] - 1), fc.constantFrom(...inputs));
      const holds = (changes) => {
        const bindings = changes.reduce(
          (before, [control, index, input]) => rebind(before, { device, control, index }, input).bindings,
          DEFAULT_BINDINGS[device],
        );
        expect(inputSettings.parse({ [device]: bindings })[device]).to.deep.equal(bindings);
        const inMenus = MENU_INPUTS[device].map((input) => meaningOf(device, bindings, input).menu);
        expect(inMenus).to.deep.equal(['up', 'down', 'left', 'right', 'action', 'cancel']);
      };
      fc.assert(fc.property(fc.array(change, { maxLength: 60, size: 'max' }), holds), { seed: 1 });
    });
  }
});

describe('stored input settings', () => {
  it('fall back one by one, keeping what is sound', () => {
    const damaged = [
      { ...KEYS, aim: ['ControlLeft'] },
      { ...KEYS, aim: ['KeyC'] },
      { ...KEYS, pause: [] },
      { aim: [] },
      7,
    ];
    for (const keys of damaged) {
      const read = inputSettings.parse({ keys, movement: 'camera', aim: 'always', rumble: false });
      expect(read).to.deep.equal({ ...DEFAULT_INPUT, movement: 'camera', rumble: false });
    }
  });
});
