import type { Rules } from '../../../core/simulation.js';
import { settingRules } from '../settings.js';
import { Raid } from './raid.js';
import type { BomberAction, BomberTypes } from './types.js';

function readAction({ type, direction }: Record<string, unknown>): BomberAction {
  if (type === 'bomb' || type === 'missile') return { type };
  if (type !== 'nudge') throw new TypeError('The action\'s type must be "bomb", "missile" or "nudge".');
  if (direction === 'up' || direction === 'down') return { type, direction };
  throw new TypeError('The action\'s direction must be "up" or "down".');
}

export const bomberRules: Rules<BomberTypes> = {
  ...settingRules,
  version: 1,
  achievements: {},
  readAction,
  simulate: (settings, referee) => new Raid(settings, referee),
};
