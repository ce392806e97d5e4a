import type { Gameplay } from '../../kit/index.js';
import { createControls, INPUTS } from './controls.js';
import { MESSAGES } from './messages.js';
import styles from './play.css?inline';
import { LAST_CITY } from './settings.js';
import { bomberRules } from './sim/rules.js';
import type { BomberTypes } from './sim/types.js';
import { createView } from './view/view.js';

export default {
  rules: bomberRules,
  modes: { campaign: () => import('./campaign/play.js') },
  messages: MESSAGES,
  styles,
  inputs: INPUTS,
  // A pass scores by itself.
  lessons: [
    { message: 'hint', isLearnt: ({ actions, causes }) => actions.has('bomb') && causes.has('block') },
  ],
  createControls,
  createView,
  readouts({ settings: { city }, blocks, totalBlocks, bombs, missiles }, translator) {
    const names = translator.text('city.names').split(',');
    return {
      blocks: `${translator.number(blocks)}/${translator.number(totalBlocks)}`,
      city: translator.text('city.name', { city, name: names[(city - 1) % names.length]!.trim() }),
      bombs: translator.number(bombs),
      missiles: translator.number(missiles),
    };
  },
  shownStats: () => ['blocks', 'monsters', 'accuracy', 'passes'],
  heading: ({ reason, stats }) =>
    reason === 'victory' && stats.city === LAST_CITY ? 'over.last-city' : undefined,
  nextPick: ({ reason, stats: { city = LAST_CITY } }) =>
    reason === 'victory' && city < LAST_CITY ? { name: 'city', value: city + 1 } : undefined,
} satisfies Gameplay<BomberTypes>;
