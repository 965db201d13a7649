import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { buildSync } from 'esbuild';
import { folderWith } from '../support/files';
import { useBrowser } from '../support/page';
import { room, toObj } from '../support/shapes';
import { wavOf } from '../support/wav';

const TINY = { width: 320, height: 180 };

/** Notes what the page does with Web Audio, and listens to what reaches the speakers. */
const EAVESDROP = `{
  window.heard = { started: [], said: '' };
  const notice = document.querySelector('.notice');
  new MutationObserver(() => (heard.said += notice.textContent)).observe(notice, { childList: true });
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      Object.assign(heard, { context: this, madeBy: event?.type, analyser: new AnalyserNode(this) });
    }
  };
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (to) {
    if (to === heard.context?.destination) connect.call(this, heard.analyser);
    return connect.call(this, to);
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...when) {
    heard.started.push(this.buffer.duration);
    start.apply(this, when);
  };
  heard.peak = () => {
    const samples = new Float32Array(2048);
    heard.analyser.getFloatTimeDomainData(samples);
    return Math.max(...samples);
  };
}`;

const AUDIO_PARTS = `
  import { LOOPING } from './library/sounds/names';
  import { synthesise } from './library/sounds/synthesise';
  import { highPass } from './src/audio/dsp/filters';
  import { Mixer } from './src/audio/playback/Mixer';
  import { impulseOf } from './src/audio/rooms';
  window.audioParts = { Mixer, synthesise, impulseOf, highPass, LOOPING };`;

/** Renders cues through the real mixer and the real synthesiser, and measures what comes out. */
const RENDER = `async (cues, { acoustic, volumes = {}, loops = [] } = {}) => {
  const { Mixer, synthesise, impulseOf, highPass, LOOPING } = audioParts;
  const context = new OfflineAudioContext(2, 64000, 32000);
  const bufferOf = (channels) => {
    const buffer = context.createBuffer(channels.length, channels[0].length, 32000);
    channels.forEach((channel, index) => buffer.copyToChannel(channel, index));
    return buffer;
  };
  const placed = (cue) => ({ gain: 1, pan: 0, muffle: 0, wet: 1, ...cue });
  const mixer = new Mixer(context, { master: 1, effects: 1, music: 1, ...volumes }, LOOPING);
  if (acoustic) mixer.setRoom(bufferOf(impulseOf(acoustic)));
  for (const cue of cues) mixer.play(bufferOf(synthesise(cue.name)), placed(cue));
  for (const held of loops) mixer.hold(held.map(placed), (name) => bufferOf(synthesise(name)));
  const mix = await context.startRendering();
  const [left, right] = [0, 1].map((channel) => mix.getChannelData(channel));
  const level = (signal) => 10 * Math.log10(1e-12 + signal.reduce((sum, each) => sum + each * each, 0) / signal.length);
  return {
    left: level(left),
    right: level(right),
    treble: level(highPass(left, 3000)),
    late: level(left.subarray(32000)),
    lateRight: level(right.subarray(32000)),
    peak: left.reduce((most, each) => Math.max(most, Math.abs(each)), 0),
  };
}`;

function gameWith(sounds, level, files = {}) {
  const game = JSON.parse(readFileSync('assets/game.json', 'utf8'));
  return folderWith({
    'game.json': { ...game, languages: [], start: { level: 'room' }, sounds },
    'levels/room.level.json': { version: 1, mesh: 'room.obj', ...level },
    'levels/room.obj': toObj(room(-4, -4, 4, 4)),
    ...files,
  })();
}

describe('in a browser, the sound', function () {
  this.timeout(240_000);
  const open = useBrowser({ paints: false });
  const until = (tab, condition) => tab.page.waitForFunction(condition, null, { polling: 50, timeout: 120_000 });

  it('is running after a start by the keyboard alone', async () => {
    const { page } = await open('', { path: gameWith({}, {}), viewport: TINY });
    // Playwright's own questions count as a gesture, so the page is opened afresh and asked without one.
    const [address, session] = [page.url(), await page.context().newCDPSession(page)];
    const ask = async (expression) =>
      (await session.send('Runtime.evaluate', { expression, awaitPromise: true })).result.value;
    await page.goto('about:blank');
    await page.goto(address);
    await ask('lowwater.ready');
    await ask(EAVESDROP);
    expect(await ask('navigator.userActivation.hasBeenActive')).to.equal(false);

    for (const key of ['Enter', 'Enter']) await page.keyboard.press(key);
    expect(await ask('lowwater.step(1).then(() => lowwater.state().scene)')).to.equal('play');
    while ((await ask('heard.context.state')) !== 'running') await page.waitForTimeout(50);
  });

  it('starts at the first key, reaches the speakers, and starts again if the browser stops it', async () => {
    const tab = await open('', { viewport: TINY });
    await tab.page.evaluate(EAVESDROP);
    await tab.press('ArrowDown', 0);
    await until(tab, "heard.context.state === 'running' && heard.peak() > 0.01");
    expect(await tab.page.evaluate('heard.madeBy')).to.equal('keydown');

    await tab.page.evaluate('heard.context.suspend()');
    await tab.press('ArrowUp', 0);
    await until(tab, "heard.context.state === 'running'");
  });

  it("plays a maker's file, names a bad one and plays on, and piles up no voices when time is stepped", async () => {
    const sources = [
      { name: 'gull' },
      { name: 'clock' },
      { name: 'lost' },
      ...Array(20).fill({ name: 'gull', every: [0.2, 0.2] }),
    ];
    const sounds = { gull: 'sounds/gull.wav', clock: 'sounds/clock.wav', lost: 'sounds/lost.wav' };
    const path = gameWith(
      sounds,
      { sound: { sources } },
      { 'sounds/gull.wav': wavOf(1.25), 'sounds/clock.wav': 'tick, tock' },
    );
    const tab = await open('level=room', { path, viewport: TINY });
    await tab.page.evaluate(EAVESDROP);
    await tab.press('KeyF', 4);
    // The built-in clock, of six seconds, stands in for the bad file.
    await until(tab, 'heard.started.includes(1.25) && heard.started.includes(6)');
    await until(tab, "heard.said.includes('lost.wav')");
    const said = await tab.page.evaluate('heard.said');
    expect(said).to.include('sounds/clock.wav: it is not a sound that this browser can play');
    expect(said).to.include('sounds/lost.wav: there is no such file in the game');

    // The sources ask for 1,000 gulls, all at one moment of the audio clock.
    await tab.page.evaluate(`{
      Object.defineProperty(heard.context, 'currentTime', { value: heard.context.currentTime + 1000 });
      heard.started = [];
    }`);
    await tab.step(600);
    expect((await tab.page.evaluate('heard.started')).filter((seconds) => seconds === 1.25)).to.have.length(1);
  });

  it('is silent without Web Audio, and play goes on', async () => {
    const tab = await open('level=room', { path: gameWith({}, {}), viewport: TINY });
    await tab.page.evaluate('delete window.AudioContext');
    const { position } = (await tab.state()).player;
    await tab.hold(['ArrowUp'], 60);
    expect((await tab.state()).player.position).not.to.deep.equal(position);
  });

  it('is panned, muffled, given a room, turned down and limited by the mixer', async () => {
    const { page } = await open('', { path: gameWith({}, {}), viewport: TINY });
    const { outputFiles } = buildSync({
      stdin: { contents: AUDIO_PARTS, resolveDir: '.' },
      bundle: true,
      write: false,
    });
    await page.evaluate(outputFiles[0].text);
    const render = (...given) => page.evaluate(`(${RENDER})(...${JSON.stringify(given)})`);
    const step = { name: 'step-tile', delay: 0.2 };

    const plain = await render([step]);
    const panned = await render([{ ...step, pan: -0.85 }]);
    expect(plain.left).to.be.closeTo(plain.right, 0.01);
    expect(panned.left - panned.right, 'pan').to.be.above(15);
    expect(plain.treble - (await render([{ ...step, muffle: 1 }])).treble, 'wall').to.be.above(20);

    const hall = await render([step], { acoustic: 'hall' });
    expect(hall.late - (await render([step], { acoustic: 'room' })).late, 'room').to.be.above(20);
    expect(hall.left - plain.left, "the hall's strength").to.be.within(0.5, 4);
    const fromTheLeft = await render([{ ...step, pan: -0.85 }], { acoustic: 'hall' });
    expect(fromTheLeft.late, 'an echo on both sides').to.be.closeTo(fromTheLeft.lateRight, 4);
    expect((await render([{ ...step, bus: 'near' }], { acoustic: 'hall' })).late).to.equal(plain.late);

    expect(plain.left - (await render([step], { volumes: { effects: 0.5, music: 0 } })).left).to.be.closeTo(12, 0.1);
    expect((await render([{ ...step, bus: 'music' }], { volumes: { music: 0 } })).peak).to.equal(0);

    const lift = { name: 'lift', fade: 0.15 };
    expect((await render([], { loops: [[lift], [lift]] })).late, 'a held loop').to.be.above(-35);
    expect((await render([], { loops: [[lift], []] })).late, 'a loop let go').to.be.below(-100);

    const din = ['shotgun', 'handgun', 'slam', 'sting', 'keeper-alert', 'glass'].map((name) => ({ name, delay: 0.2 }));
    const loud = await render(din, { acoustic: 'cistern' });
    const louder = await render(
      din.map((cue) => ({ ...cue, gain: 4 })),
      { acoustic: 'cistern' },
    );
    expect(louder.peak).to.be.within(0.7, 0.99);
    expect(louder.left - loud.left, 'decibels out for twelve in').to.be.below(7);
  });
});
