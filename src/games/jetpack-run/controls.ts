import { ARROW_ICONS } from '../../element/icons.js';
import type { Input, RunContext } from '../../player/run/engine.js';
import { Pad } from '../../input/pad.js';
import type { Control, JetpackTypes } from './sim/types.js';

const DROP_ICON = 'M12 3c12 13 4 18 0 18S0 16 12 3';

const BINDINGS: Record<string, Control | 'dive' | 'throw'> = {
  ...{ KeyA: 'left', KeyD: 'right', KeyW: 'thrust', KeyS: 'dive', Space: 'throw' },
  ...{ ArrowLeft: 'left', ArrowRight: 'right', ArrowUp: 'thrust', ArrowDown: 'dive' },
};

/** Keys, and touch buttons that do the same. A press on the field flies forward, for play with one hand. */
export function createControls({ act, translator }: RunContext<JetpackTypes>): Input {
  // Several keys and fingers can hold one control. It is let go when the last of them is.
  const holders = { left: 0, right: 0, thrust: 0 };
  const press = (code: string, down: boolean) => {
    const control = BINDINGS[code]!;
    if (control === 'dive' || control === 'throw') return down && act({ type: control });
    holders[control] += down ? 1 : -1;
    act({ type: 'hold', control, down: holders[control] > 0 });
  };
  const fly = (down: boolean) => () => ['KeyD', 'KeyW'].forEach((code) => press(code, down));
  const keys = {
    codes: Object.keys(BINDINGS),
    down: (code: string) => press(code, true),
    up: (code: string) => press(code, false),
  };
  const pad = new Pad(keys, translator, [
    [
      ['left', 'KeyA', ARROW_ICONS.left],
      ['right', 'KeyD', ARROW_ICONS.right],
    ],
    [
      ['throw', 'Space', DROP_ICON],
      ['dive', 'KeyS', ARROW_ICONS.down],
      ['thrust', 'KeyW', ARROW_ICONS.up],
    ],
  ]);
  return { keys, pad, pointer: { down: fly(true), up: fly(false), cancel: fly(false) } };
}
