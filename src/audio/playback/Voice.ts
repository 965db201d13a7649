import type { Placing } from '../cues';

/** Hertz: the highest that passes, in the clear and through a wall. */
const CLEAR = 15_000;
const MUFFLED = 480;
/** Seconds for a moving sound to catch up with its place. */
const GLIDE = 0.06;
/** A fade is this many time constants long, and the source stops after twice that. */
const FADE_CONSTANTS = 3;

const cutoffOf = (muffle: number): number => CLEAR * (MUFFLED / CLEAR) ** muffle;

export interface Outlets {
  dry: AudioNode;
  wet?: AudioNode;
}

/** One sound while it plays. */
export class Voice {
  readonly source: AudioBufferSourceNode;
  hasEnded = false;
  private readonly filter: BiquadFilterNode;
  private readonly level: GainNode;
  private readonly envelope: GainNode;
  private readonly panner: StereoPannerNode;
  private readonly send: GainNode;
  private isStopping = false;

  constructor(
    private readonly context: BaseAudioContext,
    buffer: AudioBuffer,
    private placing: Placing & { rate?: number },
    { dry, wet }: Outlets,
  ) {
    this.source = new AudioBufferSourceNode(context, { buffer, playbackRate: placing.rate });
    // A low-pass's Q is in decibels here.
    this.filter = new BiquadFilterNode(context, { frequency: cutoffOf(placing.muffle), Q: -3 });
    this.level = new GainNode(context, { gain: placing.gain });
    this.envelope = new GainNode(context);
    this.panner = new StereoPannerNode(context, { pan: placing.pan });
    this.send = new GainNode(context, { gain: placing.wet });
    this.source.connect(this.filter).connect(this.level).connect(this.envelope).connect(this.panner).connect(dry);
    if (wet) this.panner.connect(this.send).connect(wet);
    this.source.onended = () => {
      this.hasEnded = true;
      this.panner.disconnect();
      this.send.disconnect();
    };
  }

  fadeIn(seconds: number): void {
    this.envelope.gain.value = 0;
    this.envelope.gain.setTargetAtTime(1, this.context.currentTime, seconds / FADE_CONSTANTS);
  }

  moveTo(placing: Placing): void {
    const { currentTime } = this.context;
    const was = this.placing;
    if (placing.gain !== was.gain) this.level.gain.setTargetAtTime(placing.gain, currentTime, GLIDE);
    if (placing.pan !== was.pan) this.panner.pan.setTargetAtTime(placing.pan, currentTime, GLIDE);
    if (placing.wet !== was.wet) this.send.gain.setTargetAtTime(placing.wet, currentTime, GLIDE);
    if (placing.muffle !== was.muffle)
      this.filter.frequency.setTargetAtTime(cutoffOf(placing.muffle), currentTime, GLIDE);
    this.placing = placing;
  }

  fadeOut(seconds: number, from = this.context.currentTime): void {
    this.envelope.gain.setTargetAtTime(0, from, seconds / FADE_CONSTANTS);
    if (!this.isStopping) this.source.stop(from + 2 * seconds);
    this.isStopping = true;
  }
}
