import { SAMPLE_RATE } from './music-box.js';

/** In seconds. */
const FADE = 0.8;

const ignore = () => undefined;

/** Plays the music and the effects. It holds an audio context only while it sounds, and silence is never an error. */
export class Mixer {
  readonly #tune: Float32Array;
  readonly #sources = new Set<AudioBufferSourceNode>();
  #context?: AudioContext;
  #music?: [AudioBufferSourceNode, GainNode];
  #level = 0;

  constructor(tune: Float32Array) {
    this.#tune = tune;
  }

  /** Plays samples once, or else loops them from silence. Returns nothing on a device with no audio. */
  play(samples: Float32Array, loop = false): [AudioBufferSourceNode, GainNode] | undefined {
    try {
      const context = (this.#context ??= new AudioContext());
      const buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
      buffer.getChannelData(0).set(samples);
      const source = new AudioBufferSourceNode(context, { buffer, loop });
      const volume = new GainNode(context, { gain: loop ? 0 : 1 });
      source.connect(volume).connect(context.destination);
      source.onended = () => this.#sources.delete(source) && !this.#sources.size && this.#release();
      source.start();
      this.#sources.add(source);
      return [source, volume];
    } catch {
      this.#release();
    }
  }

  /** Fades the music to a level from 0, which ends in a stop, to 1. It also wakes an interrupted context. */
  fadeTo(level: number): void {
    if (level) this.#context?.resume().catch(ignore);
    if (this.#level === (this.#level = level)) return;
    if (level) this.#music ??= this.play(this.#tune, true);
    if (!this.#music) return;
    const [source, { gain, context }] = this.#music;
    // Each fade takes over from wherever the last one has got to. Five time constants reach silence.
    gain.setTargetAtTime(level, context.currentTime, FADE / 5);
    if (level) return;
    source.stop(context.currentTime + FADE);
    this.#music = undefined;
    this.tidy();
  }

  /** A context whose clock stands still would never reach the end of its sounds, so this lets it go. */
  tidy(): void {
    if (this.#context?.state !== 'running') this.#release();
  }

  #release(): void {
    this.#context?.close().catch(ignore);
    this.#context = this.#music = undefined;
    this.#sources.clear();
  }
}
