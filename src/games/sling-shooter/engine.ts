import { createEngine } from '../../shell/play/engine.js';
import { Sharing } from '../../shell/play/sharing.js';
import { Controls } from './controls.js';
import { PLAY_MESSAGES } from './messages.js';
import { slingRules } from './sim/rules.js';
import type { SlingTypes } from './sim/types.js';
import { createView } from './view/view.js';

export default createEngine<SlingTypes>({
  rules: slingRules,
  messages: PLAY_MESSAGES,
  shownStats: ({ mode }) =>
    mode === 'classic' ? ['destroyed', 'accuracy', 'time'] : ['wave', 'bestCombo', 'accuracy', 'time'],
  offer: (session, shell) =>
    Reflect.get(session.resolution.settings, 'mode') === 'daily' ? new Sharing(session, shell) : undefined,
  present(context) {
    const controls = new Controls(context);

    return {
      controls,
      ...createView(context, controls),
      readouts(): Record<string, string> {
        const {
          state: { status },
          words,
        } = context;
        return status
          ? { wave: words.number(status.wave), combo: `×${words.number(status.multiplier)}` }
          : {};
      },
    };
  },
});
