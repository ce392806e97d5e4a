import type { Gameplay, Goal } from '../../../kit/index.js';
import type { SlingControls } from '../controls.js';
import { createControls, INPUTS } from './controls.js';
import { MESSAGES } from './messages.js';
import styles from './play.css?inline';
import { WAVES } from './sim/lands.js';
import { questRules } from './sim/rules.js';
import { GOALS, WAVES_IN_A_LAND } from './sim/tuning.js';
import type { QuestTypes } from './sim/types.js';
import { createView } from './view/view.js';

function goals(stats: Record<string, number>): Goal[] {
  const passed = stats.wave! - 1;
  return [
    ...GOALS.map(({ id, stat, needed }) => ({ id, count: stats[stat]!, needed })),
    ...WAVES.flatMap(({ boss }, wave) =>
      boss ? { id: `${boss}-beaten`, count: Math.min(passed, wave), needed: wave + 1 } : [],
    ),
  ];
}

export default {
  rules: questRules,
  messages: MESSAGES,
  instructions: 'quest.instructions',
  styles,
  inputs: INPUTS,
  createControls,
  createView,
  lessons: [{ message: 'quest.hint', isLearnt: ({ causes }) => causes.has('hit') }],
  readouts: ({ wave }, translator) => ({
    wave: `${translator.number(wave + 1)}/${translator.number(WAVES.length)}`,
  }),
  tune: () => import('./tune.js'),
  intensity({ stage, boss, land, wave }) {
    if (stage !== 'wave') return 0.15;
    return boss ? 1 : 0.3 + 0.12 * (land + (wave % WAVES_IN_A_LAND));
  },
  shownStats: () => ['wave', 'bestChain', 'accuracy', 'time'],
  goals,
  countsUp: true,
} satisfies Gameplay<QuestTypes, SlingControls>;
