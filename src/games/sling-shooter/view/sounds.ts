import { pitch, powerUpTones, slide, tune, type Tone } from '../../../kit/index.js';
import type { PowerUpVariant } from '../sim/types.js';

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

export const ARCADE_TONES = {
  bounced: slide('sine', 880, 620, 0.06, 0.12),
  clank: [...slide('square', 1240, 1180, 0.09, 0.035), ...slide('triangle', 1870, 1800, 0.2, 0.08)],
  hum: slide('sine', 110, 165, 0.5, 0.12),
  grunt: slide('sawtooth', 170, 90, 0.18, 0.08),
  dodged: slide('sine', 300, 900, 0.16, 0.08),
  thrown: slide('sine', 1100, 500, 0.4, 0.05),
  shielded: slide('triangle', 220, 880, 0.3, 0.2),
  comboLost: slide('triangle', 392, 196, 0.25, 0.1),
  wave: tune([-2, 3]),
  boss: tune([-17, -16, -17, -16], 0.16),
  cleared: tune([7, 10, 15]),
  bossBeaten: [...THUD_TONES, ...tune([3, 7, 10, 15, 19], 0.08, 0.15)],
};

export const POWER_UP_TONES: Record<PowerUpVariant, Tone[]> = {
  ...powerUpTones,
  repair: powerUpTones.health,
  'triple-shot': tune([12, 12, 12], 0.07),
  'slow-time': slide('triangle', 880, 220, 0.7, 0.16),
};
