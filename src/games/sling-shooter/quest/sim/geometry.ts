// Exact stand-ins for trigonometry, whose last digit differs between browsers. Angles are in turns.
import { length, type Point } from '../../../../kit/rules.js';

/** Bhaskara's approximation, which is within 0.002. */
export function sine(turns: number): number {
  const half = 2 * (turns - Math.floor(turns));
  const along = half % 1;
  const arch = along * (1 - along);
  return ((half < 1 ? 16 : -16) * arch) / (5 - 4 * arch);
}

export const cosine = (turns: number): number => sine(turns + 0.25);

/** Clockwise on the screen. */
export function turned({ x, y }: Point, turns: number): Point {
  const cos = cosine(turns);
  const sin = sine(turns);
  return { x: x * cos - y * sin, y: y * cos + x * sin };
}

export const distance = (from: Point, to: Point): number => length(to.x - from.x, to.y - from.y);

/** Of length 1. What has no direction points up. */
export function unit(x: number, y: number): Point {
  const size = length(x, y);
  return size > 1e-9 ? { x: x / size, y: y / size } : { x: 0, y: -1 };
}

export const towards = (from: Point, to: Point): Point => unit(to.x - from.x, to.y - from.y);

/** The direction that is `share` of the way from one to another. */
export const blend = (from: Point, to: Point, share: number): Point =>
  unit(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);

export function nearest<Thing extends Point>(
  things: Iterable<Thing>,
  to: Point,
  reach: number,
): Thing | undefined {
  let found: Thing | undefined;
  let least = reach;
  for (const thing of things) {
    const gap = distance(thing, to);
    if (gap >= least) continue;
    least = gap;
    found = thing;
  }
  return found;
}
