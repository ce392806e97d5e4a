import { createEngine } from '../../player/run/engine.js';
import { createControls } from './controls.js';
import { PLAY_MESSAGES } from './messages.js';
import { jetpackRules } from './sim/rules.js';
import type { JetpackTypes } from './sim/types.js';
import { createView } from './view/view.js';

export default createEngine<JetpackTypes>({
  rules: jetpackRules,
  messages: PLAY_MESSAGES,
  shownStats: () => ['distance', 'coins', 'time'],
  readouts: ({ distance }, translator) => ({ distance: translator.number(Math.floor(distance)) }),
  createControls,
  createView,
});
