import { pitch, tune, type Tone } from '../../../kit/index.js';
import type { Variant } from '../sim/types.js';

const COLUMN_NOTES = [0, 4, 7];

/** Names a hole by ear: the row is the octave, the column is both the note and the side, and each beep is a hit. */
export const cueTones = (hole: number, beeps: number): Tone[] =>
  Array.from({ length: beeps }, (_, beep) => ({
    wave: 'triangle',
    from: pitch(15 - 12 * Math.floor(hole / 3) + COLUMN_NOTES[hole % 3]!),
    seconds: 0.14,
    gain: 0.3,
    delay: beep * 0.09,
    pan: (hole % 3) - 1,
  }));

export const RISE_TONES: Tone[] = [{ from: 220, to: 480, seconds: 0.09, gain: 0.05 }];
export const THUD_TONES: Tone[] = [{ from: 130, to: 50, seconds: 0.2, gain: 0.35 }];
export const TAUNT_TONES: Tone[] = [{ from: 420, to: 240, seconds: 0.14, gain: 0.04 }];

export const bonkTones = (hitsLeft: number): Tone[] => [
  { wave: 'triangle', from: 620 - hitsLeft * 130, to: 140, seconds: 0.12, gain: 0.28 },
];

const KILL_NOTES: Record<Variant, number[]> = { standard: [15], fire: [15, 19], zombie: [15, 19, 22, 27] };

export const killTones = (variant: Variant): Tone[] => tune(KILL_NOTES[variant], 0.05, 0.04);
