import { expect } from 'chai';
import { boundsOf } from '../../src/math/bounds';
import { distance } from '../../src/math/vector';
import { notice } from '../../src/systems/SenseSystem';
import { kickOf } from '../../src/view/cameras/Shake';
import { enemy, typesOf } from '../support/world';
import { fight, TABLES } from '../systems/fight';
import { puppetOf, walkOf } from './puppet';
import { stageOf, worstJolt } from './stage';

const AIM = { aim: true };
const clipsOf = ({ film }) => film.map(({ clip }) => clip).filter((clip, at, all) => clip !== all[at - 1]);
const topOf = ({ skin }) => boundsOf(skin).high[1];
const headPath = ({ film, performer }) => film.map(({ bones }) => bones[performer.character.head]);

async function staged(weapon, target, everyone = undefined) {
  const scene = fight(weapon, [target]);
  const { player, enemies, play } = await stageOf(scene.world, everyone);
  return { ...scene, hero: player, it: enemies[0], play };
}

/** The ticks in which the rules gave an event, and those in which a clip gave its own. */
function timings({ play }, role, rule, mark, ticks, command = {}) {
  const [ruled, acted] = [[], []];
  for (let tick = 0; tick < ticks; tick++) {
    if (typesOf(play(1, command)).includes(rule)) ruled.push(tick);
    if (role.performer.events.includes(mark)) acted.push(tick);
  }
  expect(acted).to.have.length(ruled.length).and.not.have.length(0);
  ruled.forEach((tick, at) => expect(acted[at]).to.be.closeTo(tick, 1));
}

describe('a fight, as it is acted', () => {
  it('lands a swing, a stamp and each bite when the rules do', async () => {
    const swing = await staged('boat-hook', enemy('still zombie', [0, 0, 1]));
    timings(swing, swing.hero, 'meleeHit', 'strike', 60, { ...AIM, action: true });
    const stamp = await staged('handgun', enemy('still crawler', [0, 0, 1]));
    timings(stamp, stamp.hero, 'stamp', 'strike', 45, { action: true });
    const grab = await staged('handgun', enemy('zombie', [0, 0, 1]));
    timings(grab, grab.it, 'bitten', 'bite', 280);
    expect(clipsOf(grab.hero)).to.deep.equal(['idle', 'grabbed', 'struggle', 'idle']);
  });

  it('knocks one down and gets it up smoothly, with clips for that or without', async () => {
    for (const everyone of [undefined, await puppetOf(walkOf('walk', { metres: 0.9 }))]) {
      const { it, play } = await staged('shotgun', enemy('still zombie', [0, 0, 2.5], { health: 99 }), everyone);
      play(20, { ...AIM, action: true });
      play(520);
      expect(Math.min(...it.film.map(topOf))).to.be.below(0.6);
      expect(topOf(it.film.at(-1))).to.be.above(1.4);
      expect(worstJolt(headPath(it))).to.be.below(0.12);
      if (!everyone) expect(clipsOf(it).slice(0, 3)).to.deep.equal(['idle', 'fall', 'get-up']);
    }
  });

  it('shows the loss of its head by one that was lying still already', async () => {
    const { foe, it, play } = await staged('shotgun', enemy('zombie', [0, 0, 8], { pose: 'lying' }));
    const { character, animator } = it.performer;
    const headSize = () => distance(...[0, 1].map((y) => animator.skeleton.pointOn(character.head, [0, y, 0])));
    play(5);
    expect(headSize()).to.be.above(0.5);
    Object.assign(foe, { headless: true, state: 'dead', faceDown: true });
    play(1);
    expect(headSize()).to.equal(0);
  });

  it('keeps a crawler on the floor from its first frame to its death, with a clip or without', async () => {
    for (const everyone of [undefined, await puppetOf(walkOf('walk', { metres: 0.9 }))]) {
      const { it, foe, play } = await staged('handgun', enemy('crawler', [0, 0, 4], { health: 5 }), everyone);
      play(120);
      play(120, { ...AIM, forward: -1, action: true });
      expect(foe.state).to.equal('dead');
      expect(Math.max(...it.film.map(topOf))).to.be.below(0.95);
    }
  });

  it('shows one that is posed on the floor until it is disturbed', async () => {
    for (const [pose, clips] of [
      ['feeding', ['feed', 'rise']],
      ['lying', ['fall', 'get-up']],
    ]) {
      const { world, foe, it, play } = await staged('handgun', enemy('zombie', [0, 0, 8], { pose }));
      play(10);
      expect(Math.max(...it.film.map(topOf))).to.be.below(1);
      notice(world, foe, [0, 0, 0]);
      play(100);
      expect(clipsOf(it)).to.deep.equal(clips);
    }
  });

  it('moves the head of every kind by 12 cm or more in the first half of its wind-up', async () => {
    for (const kind of Object.keys(TABLES.enemies)) {
      const { foe, it, play } = await staged('handgun', enemy(kind, [0, 0, 0.84]));
      for (let tick = 0; tick < 60 && foe.state !== 'windUp'; tick++) play(1);
      const path = (play(foe.timer / 2), headPath(it));
      expect(Math.max(...path.map((point) => distance(point, path[0]))), kind).to.be.above(0.12);
    }
  });

  it('kicks the camera hardest for the shotgun, and not for a glob', () => {
    const { world } = fight('handgun', []);
    const [shotgun, handgun, glob] = ['shotgun', 'handgun', undefined].map((weapon) =>
      kickOf(world, { type: 'shot', weapon }),
    );
    expect([shotgun > handgun, handgun > 0, glob]).to.deep.equal([true, true, 0]);
  });
});
