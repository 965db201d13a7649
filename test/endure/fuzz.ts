// Seeded damage to a game's own files. What comes of it must be something that plays, or a refusal that names a file.
import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { folderHost } from '../../src/cli/hosts';
import { InputError } from '../../src/formats/InputError';
import { randomInteger, randomStream } from '../../src/math/random';
import { carryOver } from '../../src/project/carryOver';
import { GameFolder } from '../../src/project/GameFolder';
import { needsLevel, tick } from '../../src/systems/tick';
import { createWorld } from '../../src/world/enterLevel';
import { hashState } from '../../src/world/packedState';
import { Playthrough, playReplay } from '../../src/world/Playthrough';
import { readSave, startOf } from '../../src/world/save';
import { hashOfVersion1 } from '../../src/world/saving/version1';
import { capped } from '../support/capped';
import { flailing } from '../support/flailing';
import { mutate } from '../support/mutate';

const GAME = 'test/fixtures/version-1';
const ODDITIES = [null, true, 0, -1, 0.5, 255, 1e6, -1e6, 1e300, '', 'constructor', '__proto__', '../x', [], {}];
const PLAYED_TICKS = 120;

const utf8 = (text) => new TextEncoder().encode(text);
const fileOf = (path) => readFileSync(`${GAME}/${path}`);

/** Most damage to text only stops it from being JSON, so most of this is done to the values. */
function mutateJson(text, stream) {
  const pick = (list) => list[randomInteger(stream, 0, list.length - 1)];
  if (randomInteger(stream, 0, 4) === 0) return mutate(text, stream);
  const root = JSON.parse(text);
  const placesIn = (owner) =>
    Object.entries(owner).flatMap(([key, value]) => [
      [owner, key],
      ...(value instanceof Object ? placesIn(value) : []),
    ]);
  const places = placesIn(root);
  const [owner, key] = pick(places);
  const alike = places.map(([other, name]) => other[name]).filter((value) => typeof value === typeof owner[key]);
  owner[key] = structuredClone(pick([pick(ODDITIES), pick(alike), pick(alike), undefined]));
  return JSON.stringify(root);
}

function mutateGlb(bytes, stream) {
  if (randomInteger(stream, 0, 2) === 0) return mutate(bytes, stream);
  const length = bytes.readUInt32LE(12);
  const json = Buffer.from(mutateJson(bytes.toString('utf8', 20, 20 + length), stream));
  const padded = Buffer.concat([json, Buffer.alloc(-json.length & 3, ' ')]);
  const whole = Buffer.concat([bytes.subarray(0, 20), padded, bytes.subarray(20 + length)]);
  whole.writeUInt32LE(whole.length, 8);
  whole.writeUInt32LE(padded.length, 12);
  return whole;
}

function playOn(world) {
  const commands = flailing(1, Object.keys(world.game.items));
  for (let count = 0; count < PLAYED_TICKS && !needsLevel(world); count++) tick(world, commands.next().value);
}

function gameWith(files) {
  const host = folderHost(GAME);
  return GameFolder.open({ ...host, read: async (path) => files[path] ?? host.read(path) });
}

const playing = (id) => async (folder) => playOn(createWorld(folder.game, await folder.level(id), 'default', 1));

const damagedJson = (path, use) => async (stream) =>
  use(await gameWith({ [path]: utf8(mutateJson(String(fileOf(path)), stream)) }));

/** Its hash is made good again, or that alone would refuse nearly all. */
const damagedSave = (path) => async (stream) => {
  const save = JSON.parse(String(fileOf(path)));
  const text = mutateJson(JSON.stringify({ ...save.state, bullets: save.state.bullets.slice(0, 2) }), stream);
  const state = await Promise.resolve(text)
    .then(JSON.parse)
    .catch(() => text);
  const folder = await gameWith({});
  const bytes = utf8(
    JSON.stringify({ ...save, state, hash: (save.version === 1 ? hashOfVersion1 : hashState)(state) }),
  );
  const start = startOf((await carryOver(readSave('save.json', bytes, folder.game), folder)).save);
  playOn(new Playthrough(folder.game, await folder.level(start.level), start).world);
};

const TARGETS = {
  'game.json': damagedJson('game.json', playing('flat')),
  'a level': damagedJson('levels/flat.level.json', playing('flat')),
  "a level's scenery": damagedJson('levels/kit.level.json', playing('kit')),
  'a replay': damagedJson('replays/brawl.json', async (folder) => {
    const replay = await folder.replay('replays/brawl.json');
    const commands = replay.commands.slice(0, 20).map((run) => ({ ...run, ticks: Math.min(run.ticks, 10) }));
    await playReplay(folder.game, { ...replay, commands }, (id) => folder.level(id));
  }),
  'a save of version 1': damagedSave('save.json'),
  'a save': damagedSave('../version-2/save.json'),
  async 'a glTF file'(stream) {
    const bytes = mutateGlb(readFileSync('library/models/lift.glb'), stream);
    const level = utf8('{ "version": 1, "mesh": "mesh.glb" }');
    await playing('bare')(await gameWith({ 'levels/bare.level.json': level, 'levels/mesh.glb': bytes }));
  },
};

export function describeFuzzing(firstSeed, rounds) {
  describe(`${rounds} seeded mutations`, () => {
    for (const [target, attempt] of Object.entries(TARGETS)) {
      it(`of ${target} each end in play or a clear refusal`, async () => {
        const outcomes = new Set();
        const faults = [];
        for (let seed = firstSeed; seed < firstSeed + rounds; seed++) {
          const error = await capped(seed, () => attempt(randomStream(seed)));
          if (error && !(error instanceof InputError)) faults.push(`seed ${seed}: ${error.stack.slice(0, 300)}`);
          outcomes.add(error ? 'refused' : 'played');
        }
        expect(faults).to.deep.equal([]);
        expect(outcomes).to.have.keys('refused', 'played');
      }).timeout(1_200_000);
    }
  });
}
