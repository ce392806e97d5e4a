// What the pads say at one moment, in the names of the standard mapping. Every connected pad counts as the same one.
import { length, type Point } from '../core/maths.js';
import type { Direction, GamepadButtonName } from '../input/inputs.js';

/** By index. The gaps are Select and the presses of the sticks, which nothing uses. */
// prettier-ignore
const BUTTONS: (GamepadButtonName | undefined)[] = [
  'a', 'b', 'x', 'y', 'lb', 'rb', 'lt', 'rt',
  undefined, 'start', undefined, undefined,
  'up', 'down', 'left', 'right',
];

export const DIRECTIONS: Record<Direction, Point> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

/** A stick takes more to begin a direction than to keep it, so that a shaky thumb gives one press. */
const TILT = { begins: 0.55, ends: 0.35 };

/** What is printed on the first eight buttons, for the makers whose pads differ from an Xbox's. */
const LEGENDS: [RegExp, string[]][] = [
  [/054c|playstation|dual(sense|shock)/i, ['✕', '○', '□', '△', 'L1', 'R1', 'L2', 'R2']],
  [/057e|joy-con|pro controller/i, ['B', 'A', 'Y', 'X', 'L', 'R', 'ZL', 'ZR']],
];
const ARROWS: Record<Direction, string> = { up: '↑', down: '↓', left: '←', right: '→' };

export interface Reading {
  /** The buttons that are down, those of the direction pad among them. */
  buttons: GamepadButtonName[];
  /** The stick that is pushed farthest, from -1 to 1 each way. */
  stick: Point;
  /** The directions in which that stick is pushed, the stronger first. */
  tilts: Direction[];
}

export const AT_REST: Reading = { buttons: [], stick: { x: 0, y: 0 }, tilts: [] };

export const isDirection = (name: string): name is Direction => name in DIRECTIONS;

/** All that is held, with a stick standing in for the direction pad. */
export const heldIn = ({ buttons, tilts }: Reading): GamepadButtonName[] => [
  ...new Set([...buttons, ...tilts]),
];

export function readingOf(pads: Gamepad[], last: Reading): Reading {
  const buttons = BUTTONS.filter((_, index) => pads.some((pad) => pad.buttons[index]?.pressed));
  const sticks = pads.flatMap(({ axes }) => [0, 2].map((at) => ({ x: axes[at] ?? 0, y: axes[at + 1] ?? 0 })));
  const [stick = AT_REST.stick] = sticks.sort((a, b) => length(b.x, b.y) - length(a.x, a.y));
  const push = (name: Direction) => stick.x * DIRECTIONS[name].x + stick.y * DIRECTIONS[name].y;
  const tilts = (Object.keys(DIRECTIONS) as Direction[])
    .filter((name) => push(name) > (last.tilts.includes(name) ? TILT.ends : TILT.begins))
    .sort((a, b) => push(b) - push(a));
  return { buttons: buttons.filter((name) => name !== undefined), stick, tilts };
}

/** What is printed on a button of the pad with that `id`. */
export function legendOf(button: GamepadButtonName, id = ''): string {
  if (isDirection(button)) return ARROWS[button];
  const legends = LEGENDS.find(([maker]) => maker.test(id))?.[1];
  return legends?.[BUTTONS.indexOf(button)] ?? button.toUpperCase();
}
