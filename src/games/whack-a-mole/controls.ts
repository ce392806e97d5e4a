import {
  length,
  mix,
  type Controls,
  type ControlsContext,
  type InputTable,
  type Point,
  type RunContext,
} from '../../kit/index.js';
import { MESSAGES } from './messages.js';
import { CELL, HOLES } from './sim/layout.js';
import type { MoleTypes, WhackAction } from './sim/types.js';

/** One for each hole, in the holes' order. */
const HOLE_INPUTS = {
  'top-left': { keys: ['KeyQ', 'Numpad7'] },
  top: { keys: ['KeyW', 'Numpad8'] },
  'top-right': { keys: ['KeyE', 'Numpad9'] },
  left: { keys: ['KeyA', 'Numpad4'] },
  middle: { keys: ['KeyS', 'Numpad5'] },
  right: { keys: ['KeyD', 'Numpad6'] },
  'bottom-left': { keys: ['KeyZ', 'Numpad1'] },
  bottom: { keys: ['KeyX', 'Numpad2'] },
  'bottom-right': { keys: ['KeyC', 'Numpad3'] },
} satisfies InputTable;

/** A gamepad points at a hole, and whacks there. */
export const INPUTS = { ...HOLE_INPUTS, whack: { keys: [], gamepad: ['a', 'rt'] } } satisfies InputTable;

const HOLE_NAMES = Object.keys(HOLE_INPUTS);
const MIDDLE = HOLE_NAMES.indexOf('middle');
/** A stick that is pushed less than this points at the middle hole. */
const LEAST_PUSH = 0.5;
/** It keeps to its hole until it turns this much past that hole's eighth of the circle, in radians. */
const STICKINESS = 0.08;
const EIGHTH = Math.PI / 4;

/** The hole that a stick points at. `last` is the one that it pointed at before. */
export function holeTowards({ x, y }: Point, last = MIDDLE): number {
  if (length(x, y) < LEAST_PUSH) return MIDDLE;
  const angle = Math.atan2(y, x);
  const lastAngle = Math.atan2(Math.floor(last / 3) - 1, (last % 3) - 1);
  if (last !== MIDDLE && Math.cos(angle - lastAngle) > Math.cos(EIGHTH / 2 + STICKINESS)) return last;
  const nearest = Math.round(angle / EIGHTH) * EIGHTH;
  return MIDDLE + Math.round(Math.cos(nearest)) + 3 * Math.round(Math.sin(nearest));
}

/** The hole that an input whacks. */
export const holeOf = (input: string, pointedAt = MIDDLE): number =>
  input === 'whack' ? pointedAt : HOLE_NAMES.indexOf(input);

/** What to write under each hole: the name of its key, or nothing for a gamepad. */
export function keyNames({
  translator,
  scheme,
}: Pick<RunContext<MoleTypes>, 'translator' | 'scheme'>): string[] {
  if (scheme?.usesGamepad()) return [];
  const letters = translator.text('keys');
  // A host's own letters stand, unless `key-map` has made them untrue.
  if (!scheme || (letters !== MESSAGES.keys && !scheme.isMapped())) return [...letters];
  return HOLE_NAMES.map((name) => scheme.nameOf(name));
}

/** In a watched run, the mallet sets out for its next hole this many ticks before the whack. */
const MIME_TICKS = 10;

const holeAt = (at: Point) =>
  HOLES.findIndex(({ x, y }) => Math.max(Math.abs(at.x - x), Math.abs(at.y - y)) <= CELL / 2);

export interface MoleControls extends Controls {
  /** Where the mallet is held. */
  at?: Point;
  /** Whether the last whack was by the keyboard. */
  usesKeys?: boolean;
}

/** Turns presses, keys and a stick into whacks. */
export function createControls({ act }: ControlsContext<MoleTypes>): MoleControls {
  let pointedAt: number | undefined;
  const controls: MoleControls = {
    press(input) {
      const hole = holeOf(input, pointedAt);
      controls.at = HOLES[hole];
      controls.usesKeys = true;
      act({ type: 'whack', hole });
    },
    stick(at) {
      pointedAt = holeTowards(at, pointedAt);
      controls.at = HOLES[pointedAt];
    },
    pointer: {
      down(_, at) {
        const hole = holeAt(at);
        controls.at = at;
        controls.usesKeys = false;
        if (hole >= 0) act({ type: 'whack', hole });
      },
      move(_, at) {
        controls.at = at;
      },
    },
    mime({ hole }: WhackAction, ticksLeft) {
      if (ticksLeft > MIME_TICKS) return;
      const to = HOLES[hole]!;
      const from = controls.at ?? to;
      const share = 1 / (ticksLeft + 1);
      controls.at = { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
    },
  };
  return controls;
}
