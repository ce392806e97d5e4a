import { createEngine } from '../../player/run/engine.js';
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
  readouts({ settings: { city }, blocks, totalBlocks, bombs, missiles }, words) {
    const names = words.text('city.names').split(',');
    return {
      blocks: `${words.number(blocks)}/${words.number(totalBlocks)}`,
      city: words.text('city.name', { city, name: names[(city - 1) % names.length]!.trim() }),
      bombs: words.number(bombs),
      missiles: words.number(missiles),
    };
  },
  createControls,
  createView,
});
