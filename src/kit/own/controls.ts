// Hands a host's controls their presses, and keeps count of what is held.
import { ICONS } from '../../graphics/icons.js';
import type { InputTable } from '../../input/inputs.js';
import type { Controls, ControlsContext } from '../../player/definition.js';
import type { GameDefinition } from './game-definition.js';
import { Checker, type Parts } from './parts.js';
import { entryOf, type OwnTypes } from './to-rules.js';

const PARTS: Parts = {
  press: 'a function?',
  release: 'a function?',
  pointerDown: 'a function?',
  pointerMove: 'a function?',
  pointerUp: 'a function?',
  tick: 'a function?',
};

export function inputsOf({ inputs }: GameDefinition): InputTable {
  const entries = Object.entries(inputs).map(([name, { touch, ...binding }]) => {
    const icon = ICONS[touch?.icon as keyof typeof ICONS] ?? touch?.icon;
    return [name, { ...binding, lasts: true, button: touch && { ...touch, icon } }];
  });
  return Object.fromEntries(entries);
}

export function createControls(
  definition: GameDefinition,
  { state, act }: ControlsContext<OwnTypes>,
): Controls {
  /** How many keys or fingers hold each input. */
  const holders = new Map<string, number>();
  const count = (input: string, change: number) => holders.set(input, (holders.get(input) ?? 0) + change);
  const isHeld = (input: string) => {
    if (input !== 'pointer') entryOf(definition.inputs, input, 'input');
    return (holders.get(input) ?? 0) > 0;
  };
  const own = definition.controls({ state: state.own, act, isHeld });
  new Checker('The controls').parts('', own, PARTS);
  // Presses wait for the next tick, where a throw stops the run and never reaches the page.
  const waiting: (() => void)[] = [];
  /** A tap that is over within one tick is still held for that tick. */
  const ending: (() => void)[] = [];
  const lift = (input: string, tell?: () => void) => {
    ending.push(() => count(input, -1));
    if (tell) waiting.push(tell);
  };
  return {
    press(input) {
      count(input, 1);
      waiting.push(() => own.press?.(input));
    },
    release: (input) => lift(input, () => own.release?.(input)),
    pointer: {
      down(_, at) {
        count('pointer', 1);
        waiting.push(() => own.pointerDown?.(at));
      },
      move: (_, at) => void waiting.push(() => own.pointerMove?.(at)),
      up: (_, at) => lift('pointer', () => own.pointerUp?.(at)),
      cancel: () => lift('pointer'),
    },
    tick() {
      for (const tell of waiting.splice(0)) tell();
      own.tick?.();
      for (const end of ending.splice(0)) end();
    },
  };
}
