import type { Tone } from './tones.js';

const MAX_VOICES = 16;
const ATTACK_SECONDS = 0.008;
/** An exponential fade cannot reach 0. */
const SILENCE = 0.001;

const ignore = () => undefined;

/** Starts a source that is connected to `output`. */
export type Voice = (output: AudioNode) => AudioScheduledSourceNode;

/** Safari's say in how a page's sound is treated. */
const audioSession = () => (navigator as { audioSession?: { type: string } }).audioSession;

function startTone(output: AudioNode, tone: Tone): OscillatorNode {
  const { wave = 'sine', from, to = from, seconds, gain = 0.2, delay = 0, pan = 0 } = tone;
  const { context } = output;
  const start = context.currentTime + delay;
  const oscillator = context.createOscillator();
  oscillator.type = wave;
  oscillator.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
  const envelope = context.createGain();
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(SILENCE, start + seconds);
  oscillator.connect(envelope).connect(new StereoPannerNode(context, { pan })).connect(output);
  oscillator.start(start);
  oscillator.stop(start + seconds);
  return oscillator;
}

export interface SpeakerOptions {
  /** At 0 there is no context at all. */
  volume?(): number;
  /** Whether the player plays by ear. Then an iPhone's ring switch does not silence the sound. */
  isEssential?(): boolean;
}

/**
 * An element's way to the loudspeakers. It has an audio context only while something sounds or it is kept
 * awake, and silence is never an error.
 */
export class Speaker {
  readonly #volume: () => number;
  readonly #isEssential: () => boolean;
  readonly #sources = new Set<AudioScheduledSourceNode>();
  #output?: GainNode;
  #isKeptAwake = false;
  /** The page's type of audio session, while this speaker has put another in its place. */
  #replacedSession?: string;

  constructor({ volume = () => 1, isEssential = () => false }: SpeakerOptions = {}) {
    this.#volume = volume;
    this.#isEssential = isEssential;
  }

  get #context(): AudioContext | undefined {
    return this.#output?.context as AudioContext | undefined;
  }

  /** Makes or wakes the context. Browsers allow that only after a gesture, and Safari only within one. */
  wake(): void {
    if (!this.#volume() || this.#context?.state === 'closed') this.stop();
    if (!this.#volume()) return;
    try {
      if (!this.#output) {
        this.#output = new AudioContext().createGain();
        this.#output.connect(this.#output.context.destination);
        this.#output.context.onstatechange = () => this.#onStateChange();
      }
      if (this.#context!.state !== 'running') this.#context!.resume().catch(ignore);
      this.applyVolume();
    } catch {
      // There is no audio on this device.
    }
  }

  /** Wakes it, and keeps the context between sounds, until {@link finish} or {@link stop}. */
  keepAwake(): void {
    this.wake();
    this.#isKeptAwake = true;
  }

  /** Call this when the volume may have changed. */
  applyVolume(): void {
    const volume = this.#volume();
    if (!volume) this.stop();
    if (!this.#output) return;
    this.#output.gain.value = volume;
    this.#takeSession(this.#isEssential());
  }

  play(tones: Tone[]): void {
    this.start(...tones.map((tone) => (output: AudioNode) => startTone(output, tone)));
  }

  /** Starts voices of any kind, together. */
  start(...voices: Voice[]): void {
    this.wake();
    // The cap also keeps an interrupted context from saving up a pile of sounds.
    if (!this.#output || this.#sources.size > MAX_VOICES) return;
    try {
      for (const voice of voices) this.#track(voice(this.#output));
    } catch {
      // A failing device, or a privacy extension, must not break whatever made the sound.
    }
    this.#stopIfIdle();
  }

  isSounding(source: AudioScheduledSourceNode): boolean {
    return this.#sources.has(source);
  }

  /** Lets what is sounding end, then stops. */
  finish(): void {
    this.#isKeptAwake = false;
    // A context whose clock stands still would never reach the end of its sounds.
    if (this.#context?.state === 'running') this.#stopIfIdle();
    else this.stop();
  }

  stop(): void {
    this.#context?.close().catch(ignore);
    this.#output = undefined;
    this.#isKeptAwake = false;
    this.#sources.clear();
    this.#takeSession(false);
  }

  #takeSession(isWanted: boolean): void {
    const session = audioSession();
    if (!session || isWanted === (this.#replacedSession !== undefined)) return;
    const before = session.type;
    session.type = this.#replacedSession ?? 'playback';
    this.#replacedSession = isWanted ? before : undefined;
  }

  #track(source: AudioScheduledSourceNode): void {
    this.#sources.add(source);
    source.onended = () => {
      this.#sources.delete(source);
      this.#stopIfIdle();
    };
  }

  /** A phone call stops the context's clock, and then its sounds would never end and let it go. */
  #onStateChange(): void {
    if (this.#context?.state === 'interrupted' && !this.#isKeptAwake) this.stop();
  }

  #stopIfIdle(): void {
    if (!this.#isKeptAwake && !this.#sources.size) this.stop();
  }
}
