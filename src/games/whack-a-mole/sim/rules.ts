import type { Referee, Rules, Simulation } from '../../../kit/rules.js';
import { settingRules, type MoleSettings } from '../settings.js';
import { describeGarden, Garden } from './garden.js';
import { HOLES } from './layout.js';
import { createDirector, sinkMoles, whack } from './moles.js';
import { ACHIEVEMENTS } from './tuning.js';
import type { MoleTypes, WhackAction } from './types.js';

function readAction({ type, hole }: Record<string, unknown>): WhackAction {
  if (type !== 'whack') throw new TypeError('The action\'s type must be "whack".');
  // Adding 0 turns -0 into the 0 that JSON would make of it.
  if (typeof hole === 'number' && HOLES[hole]) return { type, hole: hole + 0 };
  throw new TypeError("The action's hole must be a whole number from 0 to 8.");
}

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
