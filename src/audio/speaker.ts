/** One synthesised note. It slides from its first pitch to its last, in hertz, and dies away. */
export interface Tone {
  wave?: OscillatorType;
  from: number;
  to?: number;
  seconds: number;
  gain?: number;
  delay?: number;
  /** From -1, the left, to 1. */
  pan?: number;
}

const MAX_VOICES = 16;
const ignore = () => undefined;

/** Plays tones. It holds an audio context only while it needs one, and silence is never an error. */
export class Speaker {
  readonly #volume: () => number;
  #output?: GainNode;
  #voices = new Set<OscillatorNode>();
  #closing = false;

  constructor(volume: () => number) {
    this.#volume = volume;
  }

  /** Makes or wakes the context. Browsers allow that only after a gesture, and Safari only within one. */
  unlock(): void {
    try {
      if (!this.#volume()) return this.stop();
      if (this.#output?.context.state === 'closed') this.stop();
      if (!this.#output) {
        const context = new AudioContext();
        this.#output = context.createGain();
        this.#output.connect(context.destination);
      }
      const context = this.#output.context as AudioContext;
      if (context.state !== 'running') context.resume().catch(ignore);
      this.followVolume();
    } catch {
      // There is no audio on this device.
    }
  }

  followVolume(): void {
    const volume = this.#output && this.#volume();
    if (volume) this.#output!.gain.value = volume;
    else this.stop();
  }

  play(tones: Tone[]): void {
    this.unlock();
    const output = this.#output;
    // The cap also keeps an interrupted context from saving up a pile of sounds.
    if (!output || this.#voices.size > MAX_VOICES) return;
    try {
      for (const tone of tones) this.#sound(tone, output);
    } catch {
      // A failing device, or a privacy extension, must not break the tick that made the sound.
    }
  }

  #sound(
    { wave = 'sine', from, to = from, seconds, gain = 0.2, delay = 0, pan = 0 }: Tone,
    output: GainNode,
  ): void {
    const { context } = output;
    const start = context.currentTime + delay;
    const [voice, envelope] = [context.createOscillator(), context.createGain()];
    voice.type = wave;
    voice.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + 0.008)
      .exponentialRampToValueAtTime(0.001, start + seconds);
    voice.connect(envelope).connect(new StereoPannerNode(context, { pan })).connect(output);
    voice.onended = () => this.#voices.delete(voice) && this.#closing && this.finish();
    voice.start(start);
    voice.stop(start + seconds);
    this.#voices.add(voice);
  }

  /** Lets what is sounding end, then stops. */
  finish(): void {
    this.#closing = true;
    if (!this.#voices.size || this.#output?.context.state !== 'running') this.stop();
  }

  stop(): void {
    (this.#output?.context as AudioContext | undefined)?.close().catch(ignore);
    this.#output = undefined;
    this.#closing = false;
    this.#voices.clear();
  }
}
