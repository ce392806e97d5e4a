import type { Referee, Rules, Simulation } from '../../../kit/rules.js';
import { settingRules, type MoleSettings } from '../settings.js';
import { readAction } from './action.js';
import { describeGarden, Garden } from './garden.js';
import { createDirector, sinkMoles, whack } from './moles.js';
import { ACHIEVEMENTS } from './tuning.js';
import type { MoleTypes } from './types.js';

function simulate(settings: MoleSettings, referee: Referee<MoleTypes>): Simulation<MoleTypes> {
  const garden = new Garden(settings, referee);
  const { tally } = garden;
  const direct = createDirector(garden);
  direct();
  return {
    state: garden,
    apply: ({ hole }) => whack(garden, hole),

    step() {
      sinkMoles(garden);
      direct();
    },

    describe: () => describeGarden(garden),
    stats: () => ({ ...tally, accuracy: tally.whacks ? tally.hits / tally.whacks : 0 }),
  };
}

export const moleRules: Rules<MoleTypes> = {
  ...settingRules,
  version: 1,
  achievements: Object.fromEntries(ACHIEVEMENTS.map(({ id, name }) => [id, name])),
  readAction,
  simulate,
};
