// Plays a tune whose parts join in as the play heats up.
import { BAND_RATE, renderPart, type Tune } from './band.js';
import type { Speaker } from './speaker.js';

/** The time constant of a part's fade, in seconds. */
const FADE = 0.25;

const recordings = new WeakMap<Tune, Promise<AudioBuffer>>();

/** A channel for each part, so that they cannot drift apart. Each is rendered in a task of its own. */
async function record(tune: Tune): Promise<AudioBuffer> {
  let buffer: AudioBuffer | undefined;
  for (const [channel, part] of tune.parts.entries()) {
    await new Promise((resolve) => setTimeout(resolve));
    const samples = renderPart(tune, part);
    const numberOfChannels = tune.parts.length;
    buffer ??= new AudioBuffer({ length: samples.length, numberOfChannels, sampleRate: BAND_RATE });
    buffer.copyToChannel(samples, channel);
  }
  return buffer!;
}

export class Soundtrack {
  readonly #tune: Tune;
  readonly #recording: AudioBuffer;
  readonly #speaker: Speaker;
  #playing?: { source: AudioBufferSourceNode; faders: GainNode[]; heard: boolean[] };

  static async create(tune: Tune, speaker: Speaker): Promise<Soundtrack> {
    if (!recordings.has(tune)) recordings.set(tune, record(tune));
    return new Soundtrack(tune, await recordings.get(tune)!, speaker);
  }

  private constructor(tune: Tune, recording: AudioBuffer, speaker: Speaker) {
    this.#tune = tune;
    this.#recording = recording;
    this.#speaker = speaker;
  }

  /** Plays the parts that an intensity from 0 to 1 calls for. If it has to start, it does so that many seconds in. */
  play(intensity: number, seconds: number): void {
    if (!this.#playing || !this.#speaker.isSounding(this.#playing.source)) this.#start(seconds);
    const playing = this.#playing;
    playing?.faders.forEach((fader, index) => {
      const isHeard = intensity >= this.#tune.parts[index]!.from;
      if (isHeard === playing.heard[index]) return;
      playing.heard[index] = isHeard;
      fader.gain.setTargetAtTime(Number(isHeard), fader.context.currentTime, FADE);
    });
  }

  stop(): void {
    if (!this.#playing) return;
    const { source, faders } = this.#playing;
    const now = source.context.currentTime;
    // Quickly, but without a click.
    for (const fader of faders) fader.gain.setTargetAtTime(0, now, FADE / 5);
    source.stop(now + FADE);
    this.#playing = undefined;
  }

  #start(seconds: number): void {
    this.#playing = undefined;
    this.#speaker.start((output) => {
      const { context } = output;
      const buffer = this.#recording;
      const source = new AudioBufferSourceNode(context, { buffer, loop: true });
      const splitter = source.connect(context.createChannelSplitter(buffer.numberOfChannels));
      const faders = this.#tune.parts.map((_, channel) => {
        const fader = new GainNode(context, { gain: 0 });
        splitter.connect(fader, channel).connect(output);
        return fader;
      });
      source.start(0, seconds % buffer.duration);
      this.#playing = { source, faders, heard: [] };
      return source;
    });
  }
}
