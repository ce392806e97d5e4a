// The power-ups that more than one game has look and sound the same in each.
import { tune } from '../audio/tones.js';

export { default as powerUpDrawings } from './art/power-ups.svg?drawings';

export const powerUpTones = {
  points: tune([14, 19], 0.06),
  health: tune([3, 7, 10, 15], 0.06),
  shield: tune([-2, 5, 10], 0.07),
};
