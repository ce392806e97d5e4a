import type { Referee, Rules, Simulation } from '../../../kit/rules.js';
import { settingRules, type BomberSettings } from '../settings.js';
import { describeRaid } from './describe.js';
import { checkCrash, fly, nudge } from './helicopter.js';
import { createDirector, moveMonsters } from './monsters.js';
import { Raid } from './raid.js';
import { launch, moveShots, rearm } from './shots.js';
import type { BomberAction, BomberTypes } from './types.js';

function readAction({ type, direction }: Record<string, unknown>): BomberAction {
  if (type === 'bomb' || type === 'missile') return { type };
  if (type !== 'nudge') throw new TypeError('The action\'s type must be "bomb", "missile" or "nudge".');
  if (direction === 'up' || direction === 'down') return { type, direction };
  throw new TypeError('The action\'s direction must be "up" or "down".');
}

function simulate(settings: BomberSettings, referee: Referee<BomberTypes>): Simulation<BomberTypes> {
  const raid = new Raid(settings, referee);
  const direct = createDirector(raid);
  const shifts = referee.random('shifts');
  rearm(raid);
  return {
    state: raid,

    apply(action) {
      const done = action.type === 'nudge' ? nudge(raid, action.direction) : launch(raid, action.type);
      if (done) referee.cue({ type: action.type, at: raid.helicopter });
      return done;
    },

    step() {
      fly(raid);
      direct();
      moveShots(raid);
      // A city that falls in the very tick of a crash is still won.
      if (raid.blocks === 0) {
        referee.end('victory');
        return;
      }
      moveMonsters(raid, shifts);
      checkCrash(raid);
    },

    describe: () => describeRaid(raid),

    stats() {
      const { pass, blocks, totalBlocks, tally } = raid;
      const accuracy = tally.bombs ? tally.hits / tally.bombs : 0;
      return { city: settings.city, passes: pass, blocks: totalBlocks - blocks, ...tally, accuracy };
    },
  };
}

export const bomberRules: Rules<BomberTypes> = {
  ...settingRules,
  version: 1,
  achievements: {},
  readAction,
  simulate,
};
