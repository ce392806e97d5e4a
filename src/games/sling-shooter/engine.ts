import { createEngine } from '../../shell/play/engine.js';
import { Controls } from './controls.js';
import { PLAY_MESSAGES } from './messages.js';
import { slingRules } from './sim/rules.js';
import type { SlingTypes } from './sim/types.js';
import { View } from './view/view.js';

export default createEngine<SlingTypes>({
  rules: slingRules,
  messages: PLAY_MESSAGES,
  shownStats: ({ mode }) =>
    mode === 'classic' ? ['destroyed', 'accuracy', 'time'] : ['wave', 'bestCombo', 'accuracy', 'time'],
  isShareable: ({ mode }) => mode === 'daily',
  present(context) {
    const controls = new Controls(context);
    const view = new View(context, controls);
    return {
      pointer: controls.pointer,
      keys: controls.keys,
      beforeTick: () => controls.tick(),
      show: (cue) => view.show(cue),
      draw: (frame) => view.draw(frame),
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
