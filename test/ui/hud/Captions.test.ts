import { expect } from 'chai';
import { behaving } from '../../../src/actors/objectTypes';
import { objectPlan } from '../../../src/schema/objects';
import { Captions } from '../../../src/ui/hud/Captions';
import { promptFor } from '../../../src/ui/hud/prompts';
import { GAME, run, worldOf } from '../../support/world';

describe('captions', () => {
  let captions;
  const hear = (...events) => captions.tick({ ...worldOf(), events });
  const wait = (ticks) => Array.from({ length: ticks }, () => captions.tick({ events: [] }));
  const shown = () => [...captions.speech.lines, ...captions.notes.lines].map(({ text }) => text);
  const call = (text) => ({ type: 'caption', text, speaker: 'Mother', radio: true, seconds: 4 });
  const taken = (item, count = 1) => ({ type: 'itemTaken', item, count });

  beforeEach(() => (captions = new Captions()));

  it('keep a radio call up for its whole time, whatever the player picks up', () => {
    hear(call('Ines?'));
    hear(taken('gun', 6), taken('rounds', 8), taken('key'));
    expect(shown()).to.deep.equal(['Ines?', 'Taken: Gun', 'Taken: Rounds × 8']);
    wait(238);
    expect(shown()).to.deep.equal(['Ines?', 'Taken: Key']);
    wait(1);
    expect(shown()).to.deep.equal(['Taken: Key']);
  });

  it("follow a script's lines with neither a gap nor an overlap", () => {
    const actions = ['One', 'Two'].map((text) => ({ do: 'caption', text, seconds: 0.5 }));
    const [world, seen] = [worldOf({ triggers: [{ id: 'talk', actions }] }), []];
    run(world, 61, {}, () => (captions.tick(world), seen.push(shown().join())));
    expect(seen).to.deep.equal([...Array(30).fill('One'), ...Array(30).fill('Two'), '']);
  });

  it('leave a lead behind at the door', () => {
    hear({ type: 'objectiveChanged', text: 'Get back in the car.' });
    expect(captions.objective.lines).to.have.length(1);
    hear({ type: 'levelLeft' });
    expect(captions.objective.lines).to.deep.equal([]);
  });

  it('go with a scene that is skipped, and stay after one that is not', () => {
    hear(call('Ines?'), { type: 'cutsceneEnded', skipped: false });
    expect(shown()).to.deep.equal(['Ines?']);
    hear({ type: 'cutsceneEnded', skipped: true });
    expect(shown()).to.deep.equal([]);
  });

  it('of pickups, objectives and hints wait until a cutscene is over, skipped or not, and are then shown whole', () => {
    const hint = { id: 'hint', actions: [{ do: 'caption', text: 'Hold X to aim', seconds: 3 }] };
    const scene = [
      ...[{ do: 'wait', seconds: 0.1 }, { do: 'scene' }, { do: 'give', item: 'key' }, { do: 'lead', text: 'Run' }],
      { do: 'caption', text: 'What was that?', seconds: 9 },
    ];
    for (const [ticks, command] of [
      [510, {}],
      [1, { skip: true }],
    ]) {
      const world = worldOf({ triggers: [hint, { id: 'scene', actions: scene }] });
      const play = (count, given = {}) => {
        run(world, count, given, () => captions.tick(world));
        return [...shown(), ...captions.objective.lines.map(({ text }) => text)];
      };
      captions = new Captions();
      expect(play(40)).to.deep.equal(['What was that?']);
      play(ticks, command);
      expect(play(170)).to.deep.equal(['Hold X to aim', 'Taken: Key', 'Run']);
      expect(play(15)).to.deep.equal(['Run']);
    }
  });

  it("say a lock's refusal once, however often it is tried, and prefer the level's own words", () => {
    const locked = { type: 'doorLocked', key: 'pass' };
    hear(locked, locked, { ...locked, text: 'Rusted shut.' });
    expect(shown()).to.deep.equal(['It is locked. It needs: Pass', 'Rusted shut.']);
  });

  it('give a long description longer to be read', () => {
    hear({ type: 'examined', text: 'Salt. '.repeat(30) });
    wait(600);
    expect(shown()).to.have.length(1);
  });
});

describe('prompts', () => {
  it('have words for every kind of object that can be used', () => {
    const types = objectPlan.def.options.map(({ shape }) => shape.type.def.values[0]);
    const usable = types.filter((type) => !['crate', 'prop', 'raft'].includes(type));
    expect(usable).to.include('savePoint');
    for (const type of usable) expect(promptFor(behaving({ type, item: 'key' }), GAME), type).to.match(/^[A-Z]/);
    expect(promptFor(behaving({ type: 'spot', label: 'Ring the bell' }), GAME)).to.equal('Ring the bell');
  });
});
