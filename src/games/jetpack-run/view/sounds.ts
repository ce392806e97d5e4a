import { powerUpTones, slide, tune, type Tone } from '../../../kit/index.js';
import type { JetpackTypes } from '../sim/types.js';

export const JET_TONES = slide('sawtooth', 70, 95, 0.16, 0.03);

export const coinTones = (value: number): Tone[] => tune([14 + value / 5, 19 + value / 5], 0.04);

export const TONES: Partial<Record<JetpackTypes['cue']['type'], Tone[]>> = {
  jumped: slide('triangle', 240, 480, 0.1, 0.1),
  dived: slide('sine', 700, 180, 0.18, 0.1),
  threw: slide('sine', 360, 620, 0.08, 0.1),
  splashed: slide('sine', 420, 140, 0.1, 0.1),
  doused: [...slide('sawtooth', 2400, 500, 0.3, 0.02), ...tune([10])],
  hurt: slide('square', 330, 90, 0.25, 0.08),
  caught: slide('sawtooth', 90, 180, 0.4, 0.07),
  tugged: slide('triangle', 200, 300, 0.08, 0.2),
  freed: tune([3, 10], 0.06),
  boarded: slide('sine', 300, 1200, 0.9, 0.1),
  warned: tune([8, 8], 0.16),
  spat: slide('triangle', 1900, 900, 0.2, 0.07),
  ...powerUpTones,
};
