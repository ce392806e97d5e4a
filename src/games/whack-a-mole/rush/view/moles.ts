// Draws what stands in the holes.
import {
  clamp,
  TICK_RATE,
  useFieldUnits,
  type Frame,
  type Point,
  type ReadonlyState,
} from '../../../../kit/index.js';
import { clipToHole, LIP, MOLE_HEIGHT, MOLE_MIDDLE } from '../../view/art.js';
import { SPRITES } from '../../view/sprites.js';
import { VARIANTS } from '../sim/tuning.js';
import type { Mole } from '../sim/types.js';
import { RUSH_SPRITES, type Costume, type Pose } from './sprites.js';

/** How long each movement takes. A mole laughs just before it ducks, which is the player's warning. */
const TICKS = { rise: 9, sink: 8, flat: 5, flinch: 12, daze: 12, laugh: 22 };
/** In ticks: a mole looks left, then right, then blinks. Each is `stagger` ahead of the last. */
const GLANCE = { every: 70, leftUntil: 32, rightUntil: 64, stagger: 37 };
/** From the middle of a mole. */
const PLASTERS: Point[] = [
  { x: 20, y: -30 },
  { x: -27, y: 10 },
];
const WATCH = { x: 36, y: 20 };
const SPARK = { x: 18, y: -57 };
/** The rays have eight arms, so these few angles make a whole turn. */
const RAY_STEPS = 8;
const STAR_ANGLES = [0, 2.1, 4.2];
/** The last laugh, by hole. */
const CHORUS: Costume[] = [
  'standard',
  'fire',
  'standard',
  'zombie',
  'golden',
  'guest',
  'fire',
  'standard',
  'zombie',
];

export const easeOut = (amount: number): number => 1 - (1 - clamp(amount, 0, 1)) ** 3;

/** How far down its hole a mole is, that long after it began to rise. It springs a little too far. */
function riseDepth({ reducedMotion }: Frame, ticks: number): number {
  const left = 1 - clamp(ticks / TICKS.rise, 0, 1);
  return reducedMotion ? left ** 3 : 2.2 * left ** 3 - 1.2 * left ** 2;
}

function poseOf({ id, hitsLeft, lastHitAt, roseAt, leavesAt }: ReadonlyState<Mole>, tick: number): Pose {
  if (tick < lastHitAt + 1 + TICKS.flat) return 'flat';
  if (!hitsLeft) return 'dazed';
  if (tick < lastHitAt + TICKS.flinch) return 'flinch';
  if (tick > leavesAt - TICKS.laugh) return 'laugh';
  const glance = (tick - roseAt + id * GLANCE.stagger) % GLANCE.every;
  if (glance < GLANCE.leftUntil) return 'left';
  return glance < GLANCE.rightUntil ? 'right' : 'blink';
}

/** Draws a figure about its middle, at a depth from 0 to 1. */
function inHole(frame: Frame, hole: Point, depth: number, draw: (middle: Point) => void): void {
  const { context, viewport, sprites } = frame;
  context.save();
  useFieldUnits(context, viewport);
  clipToHole(context, hole);
  context.resetTransform();
  draw({ x: hole.x, y: hole.y - MOLE_MIDDLE + depth * MOLE_HEIGHT });
  context.restore();
  sprites.blit(LIP, hole);
}

export function drawStars({ sprites, time, reducedMotion }: Frame, { x, y }: Point): void {
  for (const start of STAR_ANGLES) {
    const angle = start + (reducedMotion ? 0 : time * 9);
    sprites.blit(SPRITES.star, { x: x + Math.cos(angle) * 34, y: y + Math.sin(angle) * 9, scale: 0.75 });
  }
}

function drawDecoy({ sprites, time, reducedMotion }: Frame, { x, y }: Point): void {
  const sway = reducedMotion ? 0 : Math.sin(time * 14) * 2;
  const flicker = reducedMotion ? 0 : Math.floor(time * 14) % 4;
  sprites.blit(RUSH_SPRITES.decoy, { x: x + sway, y });
  sprites.blit(RUSH_SPRITES.spark, { x: x + sway + SPARK.x, y: y + SPARK.y, angle: flicker });
}

/** `cutAt` is the tick at which every mole ducks, whatever it had in mind. */
export function drawMole(frame: Frame, mole: ReadonlyState<Mole>, hole: Point, cutAt = Infinity): void {
  const { sprites, time, reducedMotion } = frame;
  const { variant, hitsLeft, group } = mole;
  const tick = time * TICK_RATE;
  // A live mole starts to duck while it can still be hit, so that it is never seen after it is safe.
  const sinksAt = Math.min(cutAt, hitsLeft ? mole.leavesAt - TICKS.sink + 1 : mole.leavesAt + TICKS.daze);
  const sunk = clamp((tick - sinksAt) / TICKS.sink, 0, 1) ** 2;
  if (sunk === 1 || (variant === 'decoy' && !hitsLeft)) return;
  const depth = sunk + riseDepth(frame, tick - mole.roseAt) + (hitsLeft ? 0 : 0.08);
  if (variant === 'decoy') {
    inHole(frame, hole, depth, (middle) => drawDecoy(frame, middle));
    return;
  }

  const isPrize = variant === 'golden' && hitsLeft > 0;
  if (isPrize) {
    const angle = reducedMotion ? 0 : ((Math.floor(tick / 3) % RAY_STEPS) / RAY_STEPS) * (Math.PI / 4);
    sprites.blit(RUSH_SPRITES.rays, { x: hole.x, y: hole.y - 58, angle, opacity: clamp(1 - depth, 0, 1) });
  }
  const isInPattern = group && !group.isSpoilt && hitsLeft > 0;
  if (isInPattern) sprites.blit(RUSH_SPRITES.halo, hole);
  const pose = poseOf(mole, tick);
  // Behind the mole, so that its face and the mallet stay in sight.
  if (pose === 'flat' && !reducedMotion) {
    sprites.blit(RUSH_SPRITES.pow, { x: hole.x, y: hole.y - 56, scale: 1.75 });
  }
  const wounds = VARIANTS[variant].hits - Math.max(1, hitsLeft);
  const poses = RUSH_SPRITES.moles[mole.isGuest ? 'guest' : variant];
  const bob = reducedMotion ? 0 : 1.5 + 1.5 * Math.sin(tick / 6 + mole.id);
  inHole(frame, hole, depth, ({ x, y }) => {
    sprites.blit(poses[pose][Math.min(1, wounds)]!, { x, y: y + bob });
    for (const at of PLASTERS.slice(0, wounds)) {
      sprites.blit(SPRITES.plaster, { x: x + at.x, y: y + bob + at.y });
    }
    if (isPrize) sprites.blit(RUSH_SPRITES.watch, { x: x + WATCH.x, y: y + WATCH.y - bob });
  });
  if (!hitsLeft && !sunk) drawStars(frame, { x: hole.x, y: hole.y - 84 });
}

/** After the bell the moles come up, one after another, for the last laugh. */
export function drawChorus(frame: Frame, index: number, hole: Point, rangAt: number): void {
  const ticks = frame.time * TICK_RATE - rangAt - TICKS.laugh - 3 * index;
  if (ticks <= 0) return;
  const shake = frame.reducedMotion ? 0 : 0.05 * Math.abs(Math.sin(ticks / 3.5));
  inHole(frame, hole, riseDepth(frame, ticks) + shake, (middle) =>
    frame.sprites.blit(RUSH_SPRITES.moles[CHORUS[index]!].laugh[0]!, middle),
  );
}
