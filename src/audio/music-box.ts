// Renders plucked notes to samples, for tunes that are too long to synthesise as they play.
import { pitch } from './tones.js';

export const SAMPLE_RATE = 24_000;

/** In samples: 144 beats to the minute. */
export const BEAT = 10_000;

const ATTACK_SAMPLES = 150;

interface Pluck {
  /** When it starts. */
  beat: number;
  /** In semitones from concert A. */
  note: number;
  gain: number;
  /** How long it rings. */
  beats: number;
}

/** Adds a note. One that rings past the end carries on at the start, so a loop has no seam. */
export function pluck(samples: Float32Array, { beat, note, gain, beats }: Pluck): void {
  const length = beats * BEAT;
  const turn = (2 * Math.PI * pitch(note)) / SAMPLE_RATE;
  const decay = 0.002 ** (1 / length);
  // A point that spirals inwards is a fading sine, at a fraction of the cost of Math.sin for each sample.
  const cos = decay * Math.cos(turn);
  const sin = decay * Math.sin(turn);
  for (let index = 0, x = 1, y = 0; index < length; index++) {
    const attack = Math.min(1, index / ATTACK_SAMPLES);
    samples[(beat * BEAT + index) % samples.length]! += gain * attack * y * (1 + 0.7 * x);
    const nextX = x * cos - y * sin;
    y = x * sin + y * cos;
    x = nextX;
  }
}

/** Up to four quick notes. */
export function jingle(notes: number[]): Float32Array {
  const samples = new Float32Array(1.5 * BEAT);
  for (const [index, note] of notes.entries()) {
    pluck(samples, { beat: index / 8, note, gain: 0.14, beats: 1 });
  }
  return samples;
}
