import { expect } from 'chai';
import { IDLE } from '../../src/actors/Command';
import { Rig } from './rig';

describe('toggles', () => {
  it('aim and fire, or run and turn, with no more than two keys down', () => {
    const rig = new Rig({ aim: 'toggle', run: 'toggle' });
    rig.tap('KeyV');
    rig.command();
    rig.down('ArrowUp', 'ArrowLeft');
    expect(rig.command()).to.deep.equal({ ...IDLE, forward: 1, turn: 1, run: true });
    rig.up('ArrowUp', 'ArrowLeft');
    rig.tap('KeyX');
    rig.command();
    rig.tap('KeyC');
    expect(rig.command()).to.deep.equal({ ...IDLE, aim: true, action: true });
    rig.tap('KeyX');
    expect(rig.command()).to.deep.equal(IDLE);
  });

  it('let the player back away with run on, and turn quickly only when run is pressed', () => {
    const rig = new Rig({ run: 'toggle' });
    rig.tap('KeyV');
    rig.command();
    rig.down('ArrowDown');
    expect(rig.command()).to.include({ forward: -1, run: false });
    rig.tap('KeyV');
    expect(rig.command()).to.include({ forward: -1, run: true });
    rig.up('ArrowDown');
    rig.down('ArrowUp');
    expect(rig.command()).to.include({ forward: 1, run: true });
  });

  it('lower the weapon for run, for a menu, and when there is none', () => {
    const lowerings = [
      (rig) => (rig.tap('KeyV'), rig.command()),
      (rig) => (rig.controls.releaseAll(), rig.command()),
      (rig) => rig.command({ player: { weapon: null } }),
    ];
    for (const lower of lowerings) {
      const rig = new Rig({ aim: 'toggle' });
      rig.tap('KeyX');
      expect(rig.command().aim).to.equal(true);
      expect([lower(rig).aim, rig.command().aim]).to.deep.equal([false, false]);
    }
  });
});

describe('assists', () => {
  const pressesInASecond = (settings, state) => {
    const rig = new Rig(settings);
    rig.down('KeyC');
    return Array.from({ length: 60 }, () => rig.command({ player: { state } })).filter(({ action }) => action).length;
  };

  it('struggle eight times a second for a held key, only when asked to and only while the player is grabbed', () => {
    expect(pressesInASecond({ struggle: 'hold' }, 'grabbed')).to.equal(8);
    expect(pressesInASecond({ struggle: 'hold' }, 'aiming')).to.equal(1);
    expect(pressesInASecond({ struggle: 'mash' }, 'grabbed')).to.equal(1);
  });

  it('leave the aim to a player who has switched auto-aim off', () => {
    const rig = new Rig({ autoAim: false });
    expect(rig.command()).to.deep.equal(IDLE);
    rig.down('KeyX');
    expect(rig.command()).to.deep.equal({ ...IDLE, aim: true, manualAim: true });
  });
});
