import { pitch, slide, tune, type Tone } from '../../../../kit/index.js';

const boom = (seconds: number, gain: number): Tone[] => [
  { from: 140, to: 38, seconds, gain },
  { wave: 'sawtooth', from: 95, to: 28, seconds, gain: gain / 5 },
];

/** A run of direct hits climbs this scale, in semitones from concert A. */
const SCALE = [-2, 0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24];

export const chime = (streak: number): Tone[] => {
  const note = SCALE[Math.min(streak, SCALE.length) - 1] ?? 0;
  return tune([note, note + 7], 0.05);
};

export const SOUNDS = {
  empty: slide('square', 190, 150, 0.04, 0.04),
  dropped: slide('sine', 1300, 560, 0.35, 0.06),
  turned: slide('triangle', 260, 170, 0.16, 0.06),
  fired: slide('square', 760, 380, 0.05, 0.018),
  arrived: [],
  missed: boom(0.18, 0.14),
  clanged: [...slide('square', 620, 590, 0.16, 0.05), ...slide('triangle', 1490, 1400, 0.3, 0.07)],
  built: tune([-9, -9], 0.09),
  hatched: slide('sawtooth', 170, 260, 0.2, 0.03),
  fled: [...slide('triangle', 900, 300, 0.5, 0.12), ...slide('square', 150, 110, 0.4, 0.05)],
  touched: slide('square', 220, 90, 0.22, 0.08),
  'streak-lost': slide('triangle', pitch(-2), pitch(-14), 0.3, 0.1),
  hit: boom(0.35, 0.28),
  toppled: slide('sawtooth', 120, 55, 0.5, 0.05),
  landed: boom(0.55, 0.32),
  razed: [],
  'blew-up': [...boom(1, 0.42), ...slide('square', 70, 30, 0.6, 0.06)],
  crashed: boom(0.7, 0.4),
  rescued: tune([3, 7, 10, 15], 0.06),
  popped: slide('sine', 700, 180, 0.11, 0.09),
  cleared: tune([3, 7, 10, 15, 10, 15], 0.09, 0.15),
  downed: slide('sawtooth', 520, 70, 0.9, 0.06),
  wrecked: boom(1, 0.45),
} satisfies Record<string, Tone[]>;
