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
  readouts({ settings: { city }, blocks, totalBlocks, bombs, missiles }, translator) {
    const names = translator.text('city.names').split(',');
    return {
      blocks: `${translator.number(blocks)}/${translator.number(totalBlocks)}`,
      city: translator.text('city.name', { city, name: names[(city - 1) % names.length]!.trim() }),
      bombs: translator.number(bombs),
      missiles: translator.number(missiles),
    };
  },
  createControls,
  createView,
});
