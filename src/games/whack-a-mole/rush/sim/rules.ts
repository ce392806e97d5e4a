import { TICK_RATE, tickAt, type Referee, type Rules, type Simulation } from '../../../../kit/rules.js';
import { settingRules, type MoleSettings } from '../../settings.js';
import { readAction } from '../../sim/action.js';
import { Director } from './director.js';
import { describeRush, Rush } from './rush.js';
import { ACHIEVEMENTS, ENDING_TIME } from './tuning.js';
import type { RushTypes } from './types.js';
import { sinkMoles, whack } from './whacks.js';

function runClock(rush: Rush): void {
  const { referee } = rush;
  if (referee.tick === rush.frenzyUntil) referee.cue({ type: 'calm' });
  if (!rush.isCarefree) {
    rush.addTime(-1);
    rush.elapsed++;
  }
  rush.count('seconds', Math.floor(referee.tick / TICK_RATE));
  // A clock that stands still on a whole second does not strike it again.
  const isRunning = !rush.isCarefree || rush.timeLeft < rush.clock;
  if (isRunning && rush.timeLeft % TICK_RATE === 0) referee.cue({ type: 'second' });
  if (rush.clock) return;
  rush.rangAt = referee.tick;
  referee.cue({ type: 'rang' });
}

function simulate(settings: MoleSettings, referee: Referee<RushTypes>): Simulation<RushTypes> {
  const rush = new Rush(settings, referee);
  const { tally } = rush;
  const director = new Director(rush);
  director.step();
  return {
    state: rush,
    apply: ({ hole }) => whack(rush, hole),

    step() {
      if (rush.rangAt === undefined) runClock(rush);
      if (rush.rangAt === undefined) {
        sinkMoles(rush);
        director.step();
      } else if (referee.tick >= rush.rangAt + tickAt(ENDING_TIME)) {
        referee.end('time');
      }
    },

    describe: () => describeRush(rush),
    stats: () => ({ ...tally, accuracy: tally.whacks ? tally.hits / tally.whacks : 0 }),
  };
}

export const rushRules: Rules<RushTypes> = {
  ...settingRules,
  version: 1,
  achievements: Object.fromEntries(ACHIEVEMENTS.map(({ id, name }) => [id, name])),
  readAction,
  simulate,
};
