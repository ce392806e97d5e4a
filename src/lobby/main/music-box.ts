import { pitch } from '../../audio/tones.js';

export const SAMPLE_RATE = 24_000;

/** In samples: 144 beats to the minute. */
export const BEAT = 10_000;

/**
 * Adds a note, in semitones from concert A. One that rings past the end carries on at the start, so a
 * loop has no seam.
 */
export function pluck(samples: Float32Array, beat: number, note: number, gain: number, beats: number): void {
  const length = beats * BEAT;
  const turn = (2 * Math.PI * pitch(note)) / SAMPLE_RATE;
  const decay = 0.002 ** (1 / length);
  // A point that spirals inwards is a fading sine, at a fraction of the cost of Math.sin for each sample.
  const [cos, sin] = [decay * Math.cos(turn), decay * Math.sin(turn)];
  for (let index = 0, x = 1, y = 0; index < length; index++) {
    const attack = Math.min(1, index / 150);
    samples[(beat * BEAT + index) % samples.length]! += gain * attack * y * (1 + 0.7 * x);
    const nextX = x * cos - y * sin;
    y = x * sin + y * cos;
    x = nextX;
  }
}

/** Up to four quick notes. */
export function jingle(notes: number[]): Float32Array {
  const samples = new Float32Array(1.5 * BEAT);
  for (const [index, note] of notes.entries()) pluck(samples, index / 8, note, 0.14, 1);
  return samples;
}
