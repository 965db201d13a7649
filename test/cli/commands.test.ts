import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { folderWith, lowwater } from '../support/files';
import { floor, toObj, wall } from '../support/shapes';

describe('the command line', () => {
  const walks = [
    {
      from: [0, 0.4, 0],
      speed: 6,
      legs: [
        { toward: [0, 0.35], ticks: 90 },
        { toward: [0, 9], ticks: 30 },
      ],
      note: 'ignored',
    },
  ];
  const path = folderWith({
    'room.obj': toObj([floor(-2, -2, 2, 2), wall(-2, 1, 2, 1)]),
    'walks.json': { scale: 2, walks },
    'game.json': readFileSync('example/game.json'),
    'levels/room.level.json': { version: 1, mesh: '../room.obj', spawns: { default: { position: [0, 0, -1] } } },
    'replays/walk.json': {
      version: 1,
      start: { level: 'room', seed: 1 },
      commands: [{ ticks: 30, forward: 1 }],
      hash: 'stale',
    },
  });

  it('walks a mesh, and prints the feet after every tick', () => {
    const { status, stdout } = lowwater('walk', path('room.obj'), '--script', path('walks.json'));
    const [[first, second]] = JSON.parse(stdout).walks;
    expect([status, first.length, second.length]).to.deep.equal([0, 3, 30]);
    expect(second.at(-1)[2]).to.be.closeTo(1.7, 0.001);
  });

  it('runs a replay in the game that holds it, and says when it no longer ends as recorded', () => {
    const { status, stdout, stderr } = lowwater('replay', path('replays/walk.json'));
    expect(status).to.equal(1);
    expect(JSON.parse(stdout)).to.include({ scene: 'play', level: 'room', tick: 30 });
    expect(JSON.parse(stdout).player.position[2]).to.be.closeTo(-0.2, 1e-6);
    expect(stderr).to.include('but was recorded ending on stale');
  });

  it('exits with 1 and the cause for bad input', () => {
    const { status, stdout, stderr } = lowwater('walk', path('gone.obj'), '--script', path('walks.json'));
    expect([status, stdout, stderr]).to.deep.equal([1, '', `lowwater: ${path('gone.obj')}: there is no such file\n`]);
  });

  it('exits with 2 for bad usage', () => {
    for (const words of [[], ['dance'], ['walk', path('room.obj')], ['serve', '--port', 'eighty']])
      expect(lowwater(...words).status).to.equal(2);
  });
});
