// Plays the music box's samples through a speaker.
import { SAMPLE_RATE } from './music-box.js';
import type { Speaker } from './speaker.js';

const FADE_SECONDS = 0.8;

function startSamples(output: AudioNode, samples: Float32Array, loop: boolean): AudioBufferSourceNode {
  const buffer = output.context.createBuffer(1, samples.length, SAMPLE_RATE);
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(output.context, { buffer, loop });
  source.connect(output);
  source.start();
  return source;
}

export const playOnce = (speaker: Speaker, samples: Float32Array): void =>
  speaker.start((output) => startSamples(output, samples, false));

/** A tune that loops, and fades in and out. */
export class Music {
  readonly #speaker: Speaker;
  readonly #samples: Float32Array;
  #playing?: { source: AudioBufferSourceNode; fader: GainNode };
  #level = 0;

  constructor(speaker: Speaker, samples: Float32Array) {
    this.#speaker = speaker;
    this.#samples = samples;
  }

  /** Fades to a level from 0, which ends in a stop, to 1. */
  fadeTo(level: number): void {
    if (this.#playing && !this.#speaker.isSounding(this.#playing.source)) {
      // The speaker was interrupted, and let it go.
      this.#playing = undefined;
      this.#level = 0;
    }
    if (level && this.#playing) this.#speaker.wake();
    if (level === this.#level) return;
    this.#level = level;
    if (level && !this.#playing) this.#start();
    if (!this.#playing) return;
    const { source, fader } = this.#playing;
    const now = fader.context.currentTime;
    // Each fade takes over from wherever the last one has got to. Five time constants reach silence.
    fader.gain.setTargetAtTime(level, now, FADE_SECONDS / 5);
    if (level) return;
    source.stop(now + FADE_SECONDS);
    this.#playing = undefined;
    this.#speaker.finish();
  }

  #start(): void {
    this.#speaker.start((output) => {
      const fader = new GainNode(output.context, { gain: 0 });
      fader.connect(output);
      this.#playing = { source: startSamples(fader, this.#samples, true), fader };
      return this.#playing.source;
    });
  }
}
