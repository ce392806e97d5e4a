import { clamp, length, type Point } from '../../core/maths.js';
import type { KeyListener } from '../../platform/keys.js';
import type { PointerListener } from '../../platform/pointer.js';
import type { PlayContext } from '../../shell/play/engine.js';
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

/** Turns drags and keys into shots. */
export class Controls {
  /** Where the pouch is held, as a fraction of a full pull, or nothing while it is at rest. */
  pull?: Point;
  readonly #context: PlayContext<SlingTypes>;
  #drag?: Drag;
  /** The keyboard's aim: radians from straight up, and a share of the full pull. */
  #angle = 0;
  #power = 1;
  /** How many ticks each arrow has been held. */
  readonly #held = new Map<string, number>();
  #creaks = 0;

  constructor(context: PlayContext<SlingTypes>) {
    this.#context = context;
  }

  readonly pointer: Required<PointerListener> = {
    down: (id, at) => {
      if (this.#drag) return;
      const { sling } = this.#context.state.layout;
      const onPouch = length(at.x - sling.x, at.y - sling.y) <= POUCH_REACH;
      this.#drag = { id, pressedAt: at, origin: onPouch ? sling : at, moved: false };
      this.#hold({ x: 0, y: 0 });
    },
    move: (id, at) => {
      const drag = this.#drag;
      if (drag?.id !== id) return;
      drag.moved ||= length(at.x - drag.pressedAt.x, at.y - drag.pressedAt.y) >= SHORTEST_DRAG;
      if (!drag.moved) return;
      const [x, y] = [at.x - drag.origin.x, at.y - drag.origin.y];
      const full = Math.max(this.#context.state.layout.sling.maxPull, length(x, y));
      this.#hold({ x: x / full, y: y / full });
    },
    up: (id, at) => {
      if (this.#drag?.id !== id) return;
      this.pointer.move(id, at);
      this.#shoot();
      this.pointer.cancel(id);
    },
    cancel: (id) => {
      if (this.#drag?.id === id) this.#drag = this.pull = undefined;
    },
  };

  readonly keys: KeyListener = {
    codes: ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space'],
    down: (code) => {
      if (this.#drag) return;
      // Steering at once lets a tap count even if it falls between two ticks.
      this.#steer(code, 0);
      if (code === 'Space') this.#shoot();
      else this.#held.set(code, 0);
    },
    up: (code) => this.#held.delete(code),
  };

  tick(): void {
    if (this.#drag) return;
    for (const [code, ticks] of this.#held) {
      this.#held.set(code, ticks + 1);
      this.#steer(code, ticks);
    }
  }

  /** Slow at first, for fine aim, and faster as the key is held. */
  #steer(code: string, ticksHeld: number): void {
    const step = Math.min(0.036, 0.008 + ticksHeld * 0.002);
    const along = (more: string, less: string) => (code === more ? step : code === less ? -step : 0);
    this.#angle = clamp(this.#angle + along('ArrowRight', 'ArrowLeft'), -WIDEST_AIM, WIDEST_AIM);
    this.#power = clamp(this.#power + along('ArrowUp', 'ArrowDown'), 0.15, 1);
    this.#hold({ x: -Math.sin(this.#angle) * this.#power, y: Math.cos(this.#angle) * this.#power });
  }

  #hold(pull: Point): void {
    const power = length(pull.x, pull.y);
    const creaks = Math.round(power * CREAKS_PER_PULL);
    if (creaks > this.#creaks) this.#context.sound(creakTones(power));
    this.#creaks = creaks;
    this.pull = pull;
  }

  #shoot(): void {
    // Five decimals are far finer than a pixel, and keep replays small.
    const round = (value = 0) => Math.round(value * 1e5) / 1e5;
    this.#context.act({ type: 'shoot', pullX: round(this.pull?.x), pullY: round(this.pull?.y) });
  }
}
