import { SAMPLE_RATE } from './tune.js';

/** In seconds. */
const FADE = 0.8;

const ignore = () => undefined;

interface Playback {
  context: AudioContext;
  source: AudioBufferSourceNode;
  gain: AudioParam;
}

/** Loops a tune and fades it. It holds an audio context only while it sounds, and silence is never an error. */
export class Music {
  readonly #tune: Float32Array;
  #playback?: Playback;
  #level = 0;

  constructor(tune: Float32Array) {
    this.#tune = tune;
  }

  /** From 0, which ends in a stop, to 1. */
  fadeTo(level: number): void {
    const changed = level !== this.#level;
    this.#level = level;
    try {
      if (level && changed) this.#playback ??= this.#start();
      if (!this.#playback) return;
      const { context, source, gain } = this.#playback;
      const isRunning = context.state === 'running';
      if (level && !isRunning) context.resume().catch(ignore);
      if (!changed) return;
      // Each fade takes over from wherever the last one has got to. Five time constants reach silence.
      gain.setTargetAtTime(level, context.currentTime, FADE / 5);
      if (level) return;
      this.#playback = undefined;
      const release = () => context.close().catch(ignore);
      // A context whose clock stands still would never reach the end of the fade.
      if (!isRunning) return void release();
      source.onended = release;
      source.stop(context.currentTime + FADE);
    } catch {
      // There is no audio on this device.
    }
  }

  #start(): Playback {
    const context = new AudioContext();
    const buffer = context.createBuffer(1, this.#tune.length, SAMPLE_RATE);
    buffer.getChannelData(0).set(this.#tune);
    const [source, volume] = [context.createBufferSource(), context.createGain()];
    source.buffer = buffer;
    source.loop = true;
    volume.gain.value = 0;
    source.connect(volume).connect(context.destination);
    source.start();
    return { context, source, gain: volume.gain };
  }
}
