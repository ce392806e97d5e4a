import { createEngine } from '../../shell/play/engine.js';
import { createControls } from './controls.js';
import { PLAY_MESSAGES } from './messages.js';
import { offerNextCity } from './next-city.js';
import { bomberRules } from './sim/rules.js';
import type { BomberTypes } from './sim/types.js';
import { createView } from './view/view.js';

export default createEngine<BomberTypes>({
  rules: bomberRules,
  messages: PLAY_MESSAGES,
  shownStats: () => ['blocks', 'monsters', 'accuracy', 'passes'],
  offer: offerNextCity,
  present(context) {
    const { state, words } = context;
    const { city } = state.settings;
    const names = words.text('city.names').split(',');
    const name = names[(city - 1) % names.length]!.trim();
    return {
      ...createControls(context),
      ...createView(context),
      readouts: () => ({
        blocks: `${words.number(state.blocks)}/${words.number(state.totalBlocks)}`,
        city: words.text('city.name', { city, name }),
        bombs: words.number(state.bombs),
        missiles: words.number(state.missiles),
      }),
    };
  },
});
