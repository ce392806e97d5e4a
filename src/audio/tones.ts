// A sound effect is plain data: a list of tones, which a speaker synthesises.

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

/** The pitch that many semitones from concert A. */
export const pitch = (semitones: number): number => 440 * 2 ** (semitones / 12);

/** Soft notes in a row, given in semitones from concert A. `gap` and `delay` are in seconds. */
export const tune = (notes: number[], gap = 0.08, delay = 0): Tone[] =>
  notes.map((note, index) => ({
    wave: 'triangle',
    from: pitch(note),
    seconds: gap + 0.2,
    gain: 0.14,
    delay: delay + index * gap,
  }));

/** One note that slides from one pitch to another, in hertz. */
export const slide = (
  wave: OscillatorType,
  from: number,
  to: number,
  seconds: number,
  gain: number,
): Tone[] => [{ wave, from, to, seconds, gain }];
