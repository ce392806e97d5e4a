import { pitch, slide, tune, type Tone } from '../../../../kit/index.js';
import { ARCADE_TONES } from '../../view/sounds.js';

const PENTATONIC = [0, 2, 4, 7, 9];

const noteOf = (step: number) => pitch(-2 + PENTATONIC[step % 5]! + 12 * Math.floor(step / 5));

/** Each link is a note higher. Past the top, the last octave goes round. */
export const linkTones = (link: number): Tone[] => [
  { from: 420, to: 120, seconds: 0.07, gain: link > 1 ? 0.1 : 0.25 },
  { wave: 'triangle', from: noteOf(link < 14 ? link - 1 : 8 + ((link - 9) % 5)), seconds: 0.22, gain: 0.12 },
];

/** A soft tick as the aim takes in one more enemy. */
export const lockTones = (count: number): Tone[] => [
  { from: noteOf(Math.min(12, count + 3)), seconds: 0.04, gain: 0.03 },
];

export const TONES = {
  ...ARCADE_TONES,
  blast: [...slide('sine', 140, 40, 0.3, 0.22), ...slide('sawtooth', 110, 45, 0.18, 0.05)],
  zapped: slide('sawtooth', 1800, 300, 0.1, 0.04),
  dud: slide('triangle', 150, 110, 0.07, 0.1),
  bigChain: tune([10, 14, 17, 22], 0.05),
  offered: tune([10, 15, 19], 0.1),
  taken: tune([3, 10, 15, 19, 22], 0.055),
  journey: tune([-2, 3, 7, 10, 7, 10, 15], 0.14),
  won: tune([3, 3, 3, 10, 7, 10, 15, 19, 22, 27], 0.15),
  lost: slide('triangle', 330, 80, 1.1, 0.14),
};
