import type { Gameplay } from '../../kit/index.js';
import { createControls, INPUTS, releaseHeld } from './controls.js';
import { MESSAGES } from './messages.js';
import styles from './play.css?inline';
import { jetpackRules } from './sim/rules.js';
import type { JetpackTypes } from './sim/types.js';
import { createView } from './view/view.js';

export default {
  rules: jetpackRules,
  modes: { dash: () => import('./dash/play.js') },
  messages: MESSAGES,
  styles,
  inputs: INPUTS,
  lessons: [
    { message: 'hint', isLearnt: ({ causes }) => causes.has('coin') },
    { message: 'hint.water', isLearnt: ({ causes, actions }) => causes.has('coin') && actions.has('throw') },
  ],
  createControls,
  createView,
  releaseHeld,
  readouts: ({ distance }, translator) => ({ distance: translator.number(Math.floor(distance)) }),
  shownStats: () => ['distance', 'coins', 'time'],
} satisfies Gameplay<JetpackTypes>;
