import { expect } from 'chai';
import { IDLE } from '../../src/actors/Command';
import { PLAYER_ID } from '../../src/actors/Player';
import { FakePad, Rig } from './rig';

/** A pad is not listened to until it has been touched. */
function holdingPad(settings = {}) {
  const rig = new Rig(settings);
  rig.tapPad('r3');
  rig.command();
  return rig;
}

const EVERY_WAY = Array.from({ length: 72 }, (_, step) => step * 5);

describe('a gamepad', () => {
  it('does nothing at 0.15, in any direction', () => {
    for (const movement of ['tank', 'camera']) {
      const rig = holdingPad({ movement });
      for (const angle of EVERY_WAY) {
        rig.pad.lean(angle, 0.15 * Math.SQRT2);
        expect(rig.command()).to.deep.equal(IDLE);
      }
    }
  });

  it('goes straight when it is nearly straight', () => {
    for (const angle of [-14, -6, 0, 9, 14]) {
      const [tank, relative] = [holdingPad(), holdingPad({ movement: 'camera' })];
      for (const { pad } of [tank, relative]) pad.lean(angle, 0.95);
      expect(tank.command()).to.deep.equal({ ...IDLE, forward: 1 });
      expect(relative.command()).to.deep.equal({ ...IDLE, forward: 1, course: 0 });
    }
  });

  it('runs at full pace on a diagonal, turning more as it leans further', () => {
    const rig = holdingPad();
    rig.pad.set('east', 1);
    const commands = [-30, -45, -60, -75].map((angle) => {
      rig.pad.lean(angle, 0.9);
      return rig.command();
    });
    for (const command of commands) expect(command).to.include({ forward: 1, run: true });
    expect(commands.map(({ turn }) => turn)).to.deep.equal([-0.25, -0.5, -0.75, -1]);
  });

  it('creeps when it is barely pushed, and turns on the spot when pushed across', () => {
    const rig = holdingPad();
    rig.pad.lean(0, 0.35);
    expect(rig.command()).to.include({ forward: 0.25, turn: 0 });
    rig.pad.lean(86);
    expect(rig.command()).to.include({ forward: 0, turn: 1 });
    rig.pad.axes = [0, 0, 1, 0];
    expect(rig.command()).to.include({ forward: 0, turn: -1 });
  });

  it('takes neither a quick turn nor a low aim from a thumb that sags as it turns', () => {
    const rig = holdingPad();
    rig.pad.lean(108);
    rig.pad.set('east', 1);
    expect(rig.command()).to.include({ run: false, turn: 1 });
    rig.pad.set('l2', 1);
    rig.pad.lean(120);
    expect(rig.command()).to.include({ aim: true, forward: 0 });
    rig.pad.lean(165);
    expect(rig.command()).to.include({ aim: true, forward: -1 });
  });

  it('gives one unchanging command for a trembling thumb, so that replays stay small', () => {
    for (const angle of EVERY_WAY) {
      const rig = holdingPad({ movement: angle % 2 ? 'tank' : 'camera' });
      const commands = Array.from({ length: 60 }, (_, tick) => {
        rig.pad.lean(angle + Math.sin(tick), 0.62 + 0.02 * Math.sin(tick * 1.7));
        return JSON.stringify(rig.command());
      });
      expect(new Set(commands).size, `at ${angle} degrees`).to.equal(1);
    }
  });

  it('fires once for a trigger that wavers', () => {
    const rig = holdingPad();
    const fired = [0.2, 0.45, 0.35, 0.45, 0.1, 0.9].map((value) => {
      rig.pad.set('r2', value);
      return rig.command().action;
    });
    expect(fired).to.deep.equal([false, true, false, false, false, true]);
  });

  it('repeats a held direction in a menu after a pause, and not because of a stall', () => {
    for (const push of [(pad) => pad.set('down', 1), (pad) => pad.lean(170)]) {
      const rig = holdingPad();
      rig.isMenuOpen = true;
      push(rig.pad);
      rig.frames(2, 5000);
      rig.frames(15);
      expect(rig.heard).to.deep.equal(['down']);
      rig.frames(21);
      expect(rig.heard).to.deep.equal(['down', 'down', 'down', 'down']);
    }
  });

  it('does not run with the button that closed a menu', () => {
    const rig = holdingPad();
    rig.isMenuOpen = true;
    rig.pad.set('east', 1);
    rig.frames(1);
    rig.isMenuOpen = false;
    rig.controls.releaseAll();
    rig.pad.lean(0);
    expect([rig.heard, rig.command()]).to.deep.equal([['cancel'], { ...IDLE, forward: 1 }]);
  });

  it('lets go of everything and says so when it is lost, and works again when plugged in', () => {
    const rig = holdingPad({ aim: 'toggle' });
    let losses = 0;
    rig.controls.onPadLost = () => losses++;
    rig.pad.lean(0);
    rig.tapPad('l2');
    expect(rig.command()).to.include({ aim: true, forward: 1 });
    rig.pads = [null];
    expect([rig.command(), rig.command(), losses]).to.deep.equal([IDLE, IDLE, 1]);
    rig.pads = [null, new FakePad(1)];
    rig.pads[1].set('south', 1);
    expect(rig.command().action).to.equal(true);
  });

  it('does not interrupt a player at the keyboard when it goes to sleep', () => {
    const rig = holdingPad();
    rig.controls.onPadLost = () => expect.fail('paused');
    rig.down('KeyW');
    rig.pads = [];
    expect(rig.command().forward).to.equal(1);
  });

  it('is ignored if it is a pedal at rest, or if the page may not read it', () => {
    const rig = new Rig();
    Object.assign(rig.pad, { mapping: '', axes: [-1, -1, -1] });
    expect(rig.command()).to.deep.equal(IDLE);
    rig.window.navigator.getGamepads = () => {
      throw new DOMException('', 'SecurityError');
    };
    expect(rig.command()).to.deep.equal(IDLE);
  });

  it("is labelled with its maker's symbols, for as long as it is the last thing touched", () => {
    const rig = new Rig();
    const labels = [];
    rig.controls.watch(() => labels.push(['action', 'aim'].map((control) => rig.controls.labelOf(control)).join(' ')));
    for (const id of ['Xbox 360 Controller', 'Wireless Controller (Vendor: 054c)', '057e-2009-Pro Controller']) {
      rig.pads = [Object.assign(rig.pad, { id })];
      rig.tapPad('west');
      rig.tap('KeyR');
    }
    expect(labels).to.deep.equal(['A LT', 'C X', '✕ L2', 'C X', 'B ZL', 'C X']);
  });
});

describe('rumble', () => {
  const WEAPONS = { handgun: { power: 11 }, shotgun: { power: 53 } };
  const shot = (weapon, owner = PLAYER_ID) => ({ type: 'shot', owner, weapon });

  it('kicks harder and longer for a heavier weapon', () => {
    const { controls, pad } = holdingPad();
    for (const weapon of ['handgun', 'shotgun']) controls.feel([{ type: 'dryFire' }, shot(weapon)], WEAPONS);
    const [light, heavy] = pad.effects;
    expect(heavy.strongMagnitude).to.be.within(2 * light.strongMagnitude, 1);
    expect(heavy.duration).to.be.above(2 * light.duration);
  });

  it('does not cut a bite short for a lighter knock', () => {
    const rig = holdingPad();
    for (const type of ['bitten', 'struggled']) rig.controls.feel([{ type }]);
    expect(rig.pad.effects).to.have.length(1);
    rig.frames(30);
    rig.controls.feel([{ type: 'struggled' }]);
    expect(rig.pad.effects).to.have.length(2);
  });

  it("is still for an enemy's shot, when switched off, and while the keyboard is in use", () => {
    const [spatAt, off, typing] = [holdingPad(), holdingPad({ rumble: false }), holdingPad()];
    typing.tap('KeyW');
    spatAt.controls.feel([shot(undefined, 'spitter')], WEAPONS);
    for (const { controls } of [off, typing]) controls.feel([shot('shotgun')], WEAPONS);
    expect([spatAt, off, typing].flatMap(({ pad }) => pad.effects)).to.deep.equal([]);
  });
});
