import {
  clamp,
  length,
  mix,
  type Controls,
  type ControlsContext,
  type InputTable,
  type Point,
  type PointerListener,
} from '../../kit/index.js';
import type { Layout, ShootAction, SlingTypes } from './sim/types.js';
import { creakTones } from './view/sounds.js';

export const INPUTS = {
  left: { keys: ['ArrowLeft'], gamepad: ['left'], lasts: true },
  right: { keys: ['ArrowRight'], gamepad: ['right'], lasts: true },
  up: { keys: ['ArrowUp'], gamepad: ['up'], lasts: true },
  down: { keys: ['ArrowDown'], gamepad: ['down'], lasts: true },
  shoot: { keys: ['Space'], gamepad: ['a', 'rt'] },
} satisfies InputTable;

type Input = keyof typeof INPUTS;

/** What each input does to the keyboard's aim while it is held. */
const STEERING: Record<Input, { turn: number; pull: number }> = {
  left: { turn: -1, pull: 0 },
  right: { turn: 1, pull: 0 },
  up: { turn: 0, pull: 1 },
  down: { turn: 0, pull: -1 },
  shoot: { turn: 0, pull: 0 },
};

/** How far a held key moves the aim in a tick: slowly at first, for fine aim, and then faster. */
const STEP = { first: 0.008, growth: 0.002, most: 0.036 };
/** Far enough past level to reach an enemy that is about to land. */
const WIDEST_AIM = 2.4;
const WEAKEST_AIM = 0.15;
/**
 * A stick aims once it is pushed this far. In each tick the aim makes up a share of the way to it: most of a sweep,
 * but little of a small turn, which may be only the thumb's tremor.
 */
const STICK = { least: 0.6, springBack: 0.1, tremorShare: 0.15, sweepShare: 0.6, sweep: 0.3 };
const POUCH_REACH = 30;
/** A press that travels less than this is a tap, and shoots nothing. */
const SHORTEST_DRAG = 4;
const CREAKS_PER_PULL = 6;
/** In a watched run, the pouch is drawn back this many ticks before its shot, and then held for the last few. */
const MIME_TICKS = { pull: 16, hold: 6 };

/** Steps of 0.005 move the pouch by half a field unit, and pack into a short token. */
const roundPull = (value: number) => Math.round(value * 200) / 200;

interface Drag {
  id: number;
  pressedAt: Point;
  origin: Point;
  moved: boolean;
  /** Whether it marks the place to shoot at, and does not pull. */
  isTap: boolean;
}

export interface SlingControls extends Controls<Input> {
  /** Where the pouch is held, as a fraction of a full pull, or nothing while it is at rest. */
  pull?: Point;
}

/** The controls need only to know where the sling stands, and so serve every mode. */
type Context = Omit<ControlsContext<SlingTypes>, 'state'> & { state: { layout: Layout } };

/** Turns drags, taps, keys and a stick into shots. */
export function createControls({ state, scheme, act, sound }: Context): SlingControls {
  const { sling } = state.layout;
  /** How many ticks each input has been held. */
  const held = new Map<Input, number>();
  /** The aim of the keys and the stick: radians from straight up, and a share of the full pull. */
  const aim = { angle: 0, power: 1 };
  let drag: Drag | undefined;
  /** The angle that a stick points at, while it is pushed. */
  let stickAngle: number | undefined;
  let lastPush = 0;
  let creaked = 0;

  function hold(x: number, y: number): void {
    const power = length(x, y);
    const creaks = Math.round(power * CREAKS_PER_PULL);
    if (creaks > creaked) sound(creakTones(power));
    creaked = creaks;
    // Rounded as it is held, so that the guide shows the very shot that will fly.
    controls.pull = { x: roundPull(x), y: roundPull(y) };
  }

  function shoot(): void {
    act({ type: 'shoot', pullX: controls.pull?.x ?? 0, pullY: controls.pull?.y ?? 0 });
  }

  function steer(input: Input, ticksHeld: number): void {
    const step = Math.min(STEP.most, STEP.first + ticksHeld * STEP.growth);
    aim.angle = clamp(aim.angle + STEERING[input].turn * step, -WIDEST_AIM, WIDEST_AIM);
    aim.power = clamp(aim.power + STEERING[input].pull * step, WEAKEST_AIM, 1);
    holdAim();
  }

  function holdAim(): void {
    hold(-Math.sin(aim.angle) * aim.power, Math.cos(aim.angle) * aim.power);
  }

  function followStick(angle: number): void {
    const sweep = Math.min(1, Math.abs(angle - aim.angle) / STICK.sweep);
    aim.angle = mix(aim.angle, angle, mix(STICK.tremorShare, STICK.sweepShare, sweep));
    holdAim();
  }

  /** A full pull away from the place. On the pouch itself there is no direction, and so no shot. */
  function holdTowards(at: Point): void {
    const x = sling.x - at.x;
    const y = sling.y - at.y;
    const distance = length(x, y);
    if (distance < SHORTEST_DRAG) hold(0, 0);
    else hold(x / distance, y / distance);
  }

  const pointer: Required<PointerListener> = {
    down(id, at) {
      if (drag) return;
      const onPouch = length(at.x - sling.x, at.y - sling.y) <= POUCH_REACH;
      drag = { id, pressedAt: at, origin: onPouch ? sling : at, moved: false, isTap: !!scheme?.aimsByTap() };
      if (drag.isTap) holdTowards(at);
      else hold(0, 0);
    },
    move(id, at) {
      if (drag?.id !== id) return;
      if (drag.isTap) return holdTowards(at);
      drag.moved ||= length(at.x - drag.pressedAt.x, at.y - drag.pressedAt.y) >= SHORTEST_DRAG;
      if (!drag.moved) return;
      const x = at.x - drag.origin.x;
      const y = at.y - drag.origin.y;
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
      if (drag?.id !== id) return;
      drag = undefined;
      controls.pull = undefined;
    },
  };

  const controls: SlingControls = {
    pointer,
    press(input) {
      if (drag) return;
      // Steering at once lets a tap count even if it falls between two ticks.
      steer(input, 0);
      if (input === 'shoot') shoot();
      else held.set(input, 0);
    },
    release(input) {
      held.delete(input);
    },
    stick({ x, y }) {
      const push = length(x, y);
      // A stick that is let go springs back askew. The aim stays where it was.
      const isSpringingBack = push < lastPush - STICK.springBack;
      lastPush = push;
      stickAngle =
        push < STICK.least || isSpringingBack ? undefined : clamp(Math.atan2(x, -y), -WIDEST_AIM, WIDEST_AIM);
    },
    isAsDemonstrated: () => !scheme?.aimsByTap() && !scheme?.usesGamepad(),
    tick() {
      if (drag) return;
      if (stickAngle !== undefined) followStick(stickAngle);
      else if (!controls.pull && scheme?.usesGamepad()) holdAim();
      for (const [input, ticks] of held) {
        held.set(input, ticks + 1);
        steer(input, ticks);
      }
    },
    mime({ pullX, pullY }: ShootAction, ticksLeft) {
      controls.pull = undefined;
      if (ticksLeft === 0 || ticksLeft > MIME_TICKS.pull) return;
      const drawn = Math.min(1, (MIME_TICKS.pull - ticksLeft) / (MIME_TICKS.pull - MIME_TICKS.hold));
      const share = drawn / Math.max(1, length(pullX, pullY));
      hold(pullX * share, pullY * share);
    },
  };
  return controls;
}
