import { createEngine } from '../../player/run/engine.js';
import { createControls, type Controls } from './controls.js';
import { PLAY_MESSAGES } from './messages.js';
import { moleRules } from './sim/rules.js';
import type { MoleTypes } from './sim/types.js';
import { createView } from './view/view.js';

export default createEngine<MoleTypes, Controls>({
  rules: moleRules,
  messages: PLAY_MESSAGES,
  shownStats: () => ['kills', 'zombie', 'misses', 'accuracy'],
  aside: ({ tally }) => tally,
  createControls,
  createView,
});
