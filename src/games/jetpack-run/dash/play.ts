import type { Gameplay } from '../../../kit/index.js';
import { createControls, INPUTS, thrust } from './controls.js';
import { MESSAGES } from './messages.js';
import styles from './play.css?inline';
import { dashRules } from './sim/rules.js';
import { FEATS, HEAT, progressAt } from './sim/tuning.js';
import type { DashTypes } from './sim/types.js';
import { createView } from './view/view.js';

export default {
  rules: dashRules,
  messages: MESSAGES,
  instructions: 'dash.instructions',
  styles,
  inputs: INPUTS,
  lessons: [{ message: 'dash.hint', isLearnt: ({ causes }) => causes.has('coin') }],
  createControls,
  createView,
  releaseHeld: ({ held }) => (held.thrust ? [thrust(false)] : []),
  readouts: ({ player }, translator) => ({ distance: translator.number(Math.floor(player.x)) }),
  tune: () => import('./tune.js'),
  intensity: ({ player, multiplier, ending }) =>
    ending ? 0 : 0.15 + 0.55 * progressAt(player.x) + (0.3 * (multiplier - 1)) / (HEAT.mostMultiplier - 1),
  shownStats: () => ['distance', 'coins', 'nearMisses'],
  goals: (stats) =>
    Object.entries(FEATS).map(([id, { stat, needed }]) => ({ id, count: stats[stat]!, needed })),
  countsUp: true,
} satisfies Gameplay<DashTypes>;
