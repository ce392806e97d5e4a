import { clamp, length, type Point } from '../../core/maths.js';
import type { KeyListener } from '../../input/keyboard.js';
import type { PointerListener } from '../../input/pointer.js';
import type { Input, RunContext } from '../../player/run/engine.js';
import type { SlingTypes } from './sim/types.js';
import { creakTones } from './view/sounds.js';

const POUCH_REACH = 30;
/** A press that travels less than this is a tap, and shoots nothing. */
const SHORTEST_DRAG = 4;
/** Far enough past level to reach an enemy that is about to land. */
const WIDEST_AIM = 2.4;
const CREAKS_PER_PULL = 6;

interface Drag {
  id: number;
  pressedAt: Point;
  origin: Point;
  moved: boolean;
}

export interface Controls extends Input {
  /** Where the pouch is held, as a fraction of a full pull, or nothing while it is at rest. */
  pull?: Point;
}

/** Turns drags and keys into shots. */
export function createControls({ state, act, sound }: RunContext<SlingTypes>): Controls {
  const { sling } = state.layout;
  /** How many ticks each arrow has been held. */
  const held = new Map<string, number>();
  /** The keyboard's aim: radians from straight up, and a share of the full pull. */
  const aim = { angle: 0, power: 1 };
  let drag: Drag | undefined;
  let creaked = 0;

  function hold(x: number, y: number): void {
    const power = length(x, y);
    const creaks = Math.round(power * CREAKS_PER_PULL);
    if (creaks > creaked) sound(creakTones(power));
    creaked = creaks;
    controls.pull = { x, y };
  }

  function shoot(): void {
    // Five decimals are far finer than a pixel, and keep replays small.
    const round = (value = 0) => Math.round(value * 1e5) / 1e5;
    act({ type: 'shoot', pullX: round(controls.pull?.x), pullY: round(controls.pull?.y) });
  }

  /** Slow at first, for fine aim, and faster as the key is held. */
  function steer(code: string, ticksHeld: number): void {
    const step = Math.min(0.036, 0.008 + ticksHeld * 0.002);
    const along = (more: string, less: string) => (code === more ? step : code === less ? -step : 0);
    aim.angle = clamp(aim.angle + along('ArrowRight', 'ArrowLeft'), -WIDEST_AIM, WIDEST_AIM);
    aim.power = clamp(aim.power + along('ArrowUp', 'ArrowDown'), 0.15, 1);
    hold(-Math.sin(aim.angle) * aim.power, Math.cos(aim.angle) * aim.power);
  }

  const pointer: Required<PointerListener> = {
    down(id, at) {
      if (drag) return;
      const onPouch = length(at.x - sling.x, at.y - sling.y) <= POUCH_REACH;
      drag = { id, pressedAt: at, origin: onPouch ? sling : at, moved: false };
      hold(0, 0);
    },
    move(id, at) {
      if (drag?.id !== id) return;
      drag.moved ||= length(at.x - drag.pressedAt.x, at.y - drag.pressedAt.y) >= SHORTEST_DRAG;
      if (!drag.moved) return;
      const [x, y] = [at.x - drag.origin.x, at.y - drag.origin.y];
      const full = Math.max(sling.maxPull, length(x, y));
      hold(x / full, y / full);
    },
    up(id, at) {
      if (drag?.id !== id) return;
      pointer.move(id, at);
      shoot();
      pointer.cancel(id);
    },
    cancel(id) {
      if (drag?.id === id) drag = controls.pull = undefined;
    },
  };

  const keys: KeyListener = {
    codes: ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space'],
    down(code) {
      if (drag) return;
      // Steering at once lets a tap count even if it falls between two ticks.
      steer(code, 0);
      if (code === 'Space') shoot();
      else held.set(code, 0);
    },
    up: (code) => held.delete(code),
  };

  function tick(): void {
    if (drag) return;
    for (const [code, ticks] of held) {
      held.set(code, ticks + 1);
      steer(code, ticks);
    }
  }

  const controls: Controls = { pointer, keys, tick };
  return controls;
}
