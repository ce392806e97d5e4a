import type { Gameplay } from '../../../kit/index.js';
import { createControls, INPUTS } from './controls.js';
import { MESSAGES } from './messages.js';
import styles from './play.css?inline';
import { ACHIEVEMENTS } from './sim/achievements.js';
import { LAST_CITY } from './sim/cities.js';
import { campaignRules } from './sim/rules.js';
import { storeysOf } from './sim/survey.js';
import { STREAK } from './sim/tuning.js';
import type { CampaignTypes } from './sim/types.js';
import { createView } from './view/view.js';

export default {
  rules: campaignRules,
  messages: MESSAGES,
  instructions: 'campaign.instructions',
  styles,
  hud: { show: ['score', 'health', 'city'] },
  inputs: INPUTS,
  lessons: [{ message: 'campaign.hint', isLearnt: ({ causes }) => causes.has('direct-hit') }],
  createControls,
  createView,
  readouts: ({ city, rack, buildings, totalStoreys }, translator) => ({
    city: translator.text('campaign.city', { city, cities: LAST_CITY }),
    bombs: translator.number(rack),
    blocks: `${translator.number(storeysOf(buildings))}/${translator.number(totalStoreys)}`,
  }),
  tune: () => import('./tune.js'),
  intensity: ({ city, multiplier }) => (city / LAST_CITY + multiplier / STREAK.highestMultiplier) / 2,
  shownStats: () => ['cities', 'rescued', 'streak', 'accuracy'],
  goals: (stats) => ACHIEVEMENTS.map(({ id, stat, needed }) => ({ id, count: stats[stat] ?? 0, needed })),
  heading: ({ reason }) => (reason === 'victory' ? 'over.campaign' : undefined),
  countsUp: true,
} satisfies Gameplay<CampaignTypes>;
