import { pitch, range, type Tone } from '../../../kit/index.js';

/** In semitones from concert A. */
const TOP_ROW_NOTES = [15, 19, 22];
const OCTAVE = 12;

/** Names a hole by ear: the row is the octave, the column is both the note and the side, and each beep is a hit. */
export function holeTones(hole: number, beeps: number): Tone[] {
  const row = Math.floor(hole / 3);
  const column = hole % 3;
  return range(beeps).map((beep) => ({
    wave: 'triangle',
    from: pitch(TOP_ROW_NOTES[column]! - OCTAVE * row),
    seconds: 0.14,
    gain: 0.3,
    delay: beep * 0.09,
    pan: column - 1,
  }));
}
