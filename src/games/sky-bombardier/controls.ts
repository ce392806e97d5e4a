import type { Input, RunContext } from '../../player/run/engine.js';
import { Pad } from '../../input/pad.js';
import { ICONS } from './icons.js';
import type { BomberAction, BomberTypes } from './sim/types.js';

const ACTIONS: Record<string, BomberAction> = {
  ArrowUp: { type: 'nudge', direction: 'up' },
  ArrowDown: { type: 'nudge', direction: 'down' },
  ArrowRight: { type: 'missile' },
  Space: { type: 'bomb' },
};

/** Keys, and touch buttons that do the same. A press on the field drops a bomb. */
export function createControls({ act, translator }: RunContext<BomberTypes>): Input {
  const keys = { codes: Object.keys(ACTIONS), down: (code: string) => act(ACTIONS[code]!) };
  const pad = new Pad(keys, translator, [
    [
      ['up', 'ArrowUp', ICONS.up],
      ['down', 'ArrowDown', ICONS.down],
    ],
    [
      ['missile', 'ArrowRight', ICONS.missile],
      ['bomb', 'Space', ICONS.bomb],
    ],
  ]);
  return { keys, pad, pointer: { down: () => keys.down('Space') } };
}
