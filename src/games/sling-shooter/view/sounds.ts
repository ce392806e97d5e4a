import type { Tone } from '../../../platform/speaker.js';
import { pitch } from '../../../shell/play/tones.js';

export const creakTones = (power: number): Tone[] => [
  { wave: 'triangle', from: 150 + power * 190, to: 170 + power * 230, seconds: 0.06, gain: 0.06 },
];

export const shotTones = (power: number): Tone[] => [
  { wave: 'triangle', from: 240 + power * 260, to: 90, seconds: 0.16 },
  { from: 700 + power * 500, to: 1500 + power * 700, seconds: 0.09, gain: 0.04 },
];

const PENTATONIC = [0, 2, 4, 7, 9];

/** Each step is one note higher on a scale that cannot clash with itself. */
export function popTones(step: number): Tone[] {
  const note = Math.min(step, 11);
  const from = pitch(3 + PENTATONIC[note % 5]! + 12 * Math.floor(note / 5));
  return [
    { from: 520, to: 130, seconds: 0.09, gain: 0.25 },
    { wave: 'triangle', from, seconds: 0.25, gain: 0.14, delay: 0.03 },
  ];
}

export const THUD_TONES: Tone[] = [
  { from: 150, to: 45, seconds: 0.35, gain: 0.4 },
  { wave: 'triangle', from: 233, to: 110, seconds: 0.3, gain: 0.15 },
];
