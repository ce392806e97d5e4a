import type { Gameplay } from '../../kit/index.js';
import { createControls, INPUTS, type MoleControls } from './controls.js';
import { MESSAGES } from './messages.js';
import styles from './play.css?inline';
import { moleRules } from './sim/rules.js';
import type { MoleTypes } from './sim/types.js';
import { createView } from './view/view.js';

export default {
  rules: moleRules,
  modes: { rush: () => import('./rush/play.js') },
  messages: MESSAGES,
  styles,
  inputs: INPUTS,
  byEarSwitch: 'soundCues',
  createControls,
  createView,
  shownStats: () => ['kills', 'zombie', 'misses', 'accuracy'],
} satisfies Gameplay<MoleTypes, MoleControls>;
