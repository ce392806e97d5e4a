import type { Tone } from './speaker.js';

/** The pitch that many semitones from concert A. */
export const pitch = (semitones: number): number => 440 * 2 ** (semitones / 12);

/** Soft notes in a row, given in semitones from concert A. */
export const tune = (notes: number[], gap = 0.08, delay = 0): Tone[] =>
  notes.map((note, index) => ({
    wave: 'triangle',
    from: pitch(note),
    seconds: gap + 0.2,
    gain: 0.14,
    delay: delay + index * gap,
  }));

export const endingTones = (isNewBest: boolean): Tone[] =>
  tune(isNewBest ? [3, 7, 10, 15] : [3, -2, -5, -9], 0.13, 0.2);

/** One note that slides from one pitch to another, in hertz. */
export const slide = (
  wave: OscillatorType,
  from: number,
  to: number,
  seconds: number,
  gain: number,
): Tone[] => [{ wave, from, to, seconds, gain }];
