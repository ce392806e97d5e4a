import type { Gameplay } from '../../kit/index.js';
import { createControls, INPUTS, type SlingControls } from './controls.js';
import { MESSAGES } from './messages.js';
import styles from './play.css?inline';
import { slingRules } from './sim/rules.js';
import type { SlingTypes } from './sim/types.js';
import { createView } from './view/view.js';

export default {
  rules: slingRules,
  modes: { quest: () => import('./quest/play.js') },
  messages: MESSAGES,
  styles,
  inputs: INPUTS,
  createControls,
  createView,
  readouts: ({ status }, translator): Record<string, string> =>
    status ? { wave: translator.number(status.wave), combo: `×${translator.number(status.multiplier)}` } : {},
  shownStats: ({ mode }) =>
    mode === 'classic' ? ['destroyed', 'accuracy', 'time'] : ['wave', 'bestCombo', 'accuracy', 'time'],
  canShare: ({ mode }) => mode === 'daily',
} satisfies Gameplay<SlingTypes, SlingControls>;
