import { tune, type Tone } from '../../../kit/index.js';
import type { BomberTypes } from '../sim/types.js';

const boom = (seconds: number, gain: number): Tone[] => [
  { from: 140, to: 40, seconds, gain },
  { wave: 'sawtooth', from: 90, to: 30, seconds, gain: gain / 5 },
];

export const TONES: Record<BomberTypes['cue']['type'], Tone[]> = {
  bomb: [{ from: 1300, to: 480, seconds: 0.6, gain: 0.06 }],
  missile: [{ wave: 'sawtooth', from: 260, to: 900, seconds: 0.16, gain: 0.05 }],
  nudge: [{ wave: 'triangle', from: 200, to: 260, seconds: 0.07, gain: 0.08 }],
  pass: tune([3, 10], 0.07),
  wasted: boom(0.18, 0.15),
  crumbled: boom(0.4, 0.35),
  crashed: boom(0.9, 0.45),
  'shot-down': [{ from: 700, to: 160, seconds: 0.12 }, ...tune([15], 0.05, 0.05)],
  touched: [{ wave: 'square', from: 220, to: 90, seconds: 0.25, gain: 0.08 }],
};
