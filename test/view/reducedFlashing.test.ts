import { expect } from 'chai';
import { randomStream } from '../../src/math/random';
import { Atmosphere } from '../../src/view/Atmosphere';
import { Flames } from '../../src/view/effects/Flames';
import { Gunfire } from '../../src/view/effects/Gunfire';
import { drawLamps } from '../../src/view/effects/lamps';
import { Particles } from '../../src/view/effects/Particles';
import { run } from '../support/world';
import { fight } from '../systems/fight';

const TICKS = 300;
const chance = randomStream(1);

/** How many different lights the shaders are given in five seconds, and how many different halos are drawn. */
function varietyOf(draw, reducedFlashing) {
  const stage = { atmosphere: new Atmosphere(), viewpoint: { eye: [0, 2, -3] }, comfort: { reducedFlashing } };
  const [lights, halos] = [new Set(), new Set()];
  for (let tick = 0; tick < TICKS; tick++) {
    const drawn = [];
    draw(stage, { facingCamera: (...card) => drawn.push(card) }, tick / 60, tick);
    lights.add(stage.atmosphere.uniforms.join());
    halos.add(JSON.stringify(drawn));
  }
  return { lights: lights.size, halos: halos.size };
}

function expectSteadied(draw) {
  expect(varietyOf(draw, false).lights).to.be.above(2);
  expect(varietyOf(draw, true)).to.deep.equal({ lights: 1, halos: 1 });
}

describe('reduced flashing', () => {
  it('steadies a flickering lamp', () => {
    const lamp = { position: [0, 2, 0], colour: '#ffffff', power: 1, flicker: 1, glow: true };
    expectSteadied((stage, cards, seconds) => drawLamps(stage, cards, [lamp], seconds));
  });

  it('steadies a flare', () => {
    const { world } = fight('flare-pistol', []);
    run(world, 20, { aim: true });
    run(world, 2, { aim: true, action: true });
    const flames = new Flames(world, undefined, new Particles(chance), chance);
    flames.tick();
    expectSteadied((stage, cards, seconds) => flames.draw(stage, cards, seconds));
  });

  it('keeps a shot from lighting the room, and still shows it at the muzzle', () => {
    const gunfire = new Gunfire(chance);
    const draw = (stage, cards, _seconds, tick) => {
      gunfire.tick();
      if (tick % 30 === 0) gunfire.fire([0, 1, 0], [0, 1, 0.7], 2);
      gunfire.draw(cards, stage);
    };
    expect(varietyOf(draw, false).lights).to.be.above(2);
    const reduced = varietyOf(draw, true);
    expect(reduced.lights).to.equal(1);
    expect(reduced.halos).to.be.above(1);
  });
});
