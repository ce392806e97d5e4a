import { createEngine } from '../../player/run/engine.js';
import { Sharing } from '../../player/run/sharing.js';
import { createControls, type Controls } from './controls.js';
import { PLAY_MESSAGES } from './messages.js';
import { slingRules } from './sim/rules.js';
import type { SlingTypes } from './sim/types.js';
import { createView } from './view/view.js';

export default createEngine<SlingTypes, Controls>({
  rules: slingRules,
  messages: PLAY_MESSAGES,
  shownStats: ({ mode }) =>
    mode === 'classic' ? ['destroyed', 'accuracy', 'time'] : ['wave', 'bestCombo', 'accuracy', 'time'],
  offer: (session, shell) =>
    Reflect.get(session.resolved.settings, 'mode') === 'daily' ? new Sharing(session, shell) : undefined,
  readouts: ({ status }, translator): Record<string, string> =>
    status ? { wave: translator.number(status.wave), combo: `×${translator.number(status.multiplier)}` } : {},
  createControls,
  createView,
});
