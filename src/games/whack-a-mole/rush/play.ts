import { TICK_RATE, type Gameplay } from '../../../kit/index.js';
import { INPUTS } from '../controls.js';
import { createControls, type RushControls } from './controls.js';
import { MESSAGES } from './messages.js';
import styles from './play.css?inline';
import { rushRules } from './sim/rules.js';
import { ACHIEVEMENTS } from './sim/tuning.js';
import type { RushTypes } from './sim/types.js';
import { createView } from './view/view.js';

/** Outside a frenzy, the tune has built as far as it will after this many seconds. */
const BUILD_TIME = 90;

export default {
  rules: rushRules,
  messages: MESSAGES,
  instructions: 'rush.instructions',
  lessons: [{ message: 'rush.hint', isLearnt: ({ causes }) => causes.size > 0 }],
  styles,
  inputs: INPUTS,
  byEarSwitch: 'soundCues',
  hud: { show: ['score', 'time'] },
  createControls,
  createView,
  readouts: ({ timeLeft }, translator) => ({ time: translator.clock(Math.ceil(timeLeft / TICK_RATE)) }),
  tune: () => import('./tune.js'),
  intensity: ({ frenzyLeft, elapsed }) =>
    frenzyLeft ? 1 : 0.15 + 0.7 * Math.min(1, elapsed / TICK_RATE / BUILD_TIME),
  shownStats: () => ['kills', 'streak', 'frenzies', 'time'],
  goals: (stats) =>
    ACHIEVEMENTS.map(({ id, counted, needed }) => ({ id, count: stats[counted] ?? 0, needed })),
  countsUp: true,
} satisfies Gameplay<RushTypes, RushControls>;
