import {
  clamp,
  TICK_RATE,
  useFieldUnits,
  type Frame,
  type Point,
  type ReadonlyState,
  type RunContext,
  type View,
} from '../../../kit/index.js';
import { keyNames, type MoleControls } from '../controls.js';
import { HOLES } from '../sim/layout.js';
import { VARIANTS } from '../sim/tuning.js';
import type { Mole, MoleTypes } from '../sim/types.js';
import { clipToHole, HOLE_DROP, LIP, MOLE_HEIGHT, MOLE_MIDDLE, type Mood } from './art.js';
import { react } from './reactions.js';
import { MALLET_MIDDLE, SPRITES } from './sprites.js';

/** One for each wound, from the middle of the mole, in the order in which they go on. */
const PLASTERS: Point[] = [
  { x: 20, y: -30 },
  { x: -27, y: 10 },
];
/** How far a blow presses a mole down, and how far a beaten one stays down. */
const SQUASH = { blow: 26, beaten: 8 };
const STAR_ANGLES = [0, 2.1, 4.2];

/** How long each movement takes. */
const TICKS = { rise: 8, sink: 9, daze: 22, flinch: 14, strike: 3, lift: 11, hintSwing: 50 };
/** In ticks: a mole blinks, looks left, then looks right. Each is `stagger` ahead of the last. */
const GLANCE = { every: 90, blinksUntil: 7, leftUntil: 48, stagger: 37 };

const easeOut = (amount: number) => 1 - (1 - clamp(amount, 0, 1)) ** 3;

function moodOf({ id, hitsLeft, lastHitAt, roseAt }: ReadonlyState<Mole>, tick: number): Mood {
  if (hitsLeft === 0) return 'dazed';
  if (tick < lastHitAt + TICKS.flinch) return 'flinch';
  const glance = (tick - roseAt + id * GLANCE.stagger) % GLANCE.every;
  if (glance < GLANCE.blinksUntil) return 'blink';
  return glance < GLANCE.leftUntil ? 'left' : 'right';
}

/** How far a mole is down its hole, from 0 to 1. */
function depthOf({ hitsLeft, roseAt, leavesAt }: ReadonlyState<Mole>, tick: number): number {
  // A live mole starts to duck while it can still be hit, so that it is never seen after it is safe.
  const sinksAt = hitsLeft > 0 ? leavesAt - TICKS.sink + 1 : leavesAt + TICKS.daze;
  const risen = easeOut((tick - roseAt) / TICKS.rise);
  const sunk = clamp((tick - sinksAt) / TICKS.sink, 0, 1) ** 2;
  return Math.max(1 - risen, sunk);
}

function drawStars({ sprites, time, reducedMotion }: Frame, { x, y }: Point): void {
  for (const start of STAR_ANGLES) {
    const angle = start + (reducedMotion ? 0 : time * 9);
    sprites.draw(SPRITES.star, { x: x + Math.cos(angle) * 34, y: y + Math.sin(angle) * 9, scale: 0.8 });
  }
}

function drawMole(frame: Frame, mole: ReadonlyState<Mole>, hole: Point): void {
  const { context, viewport, sprites, time, reducedMotion } = frame;
  const { variant, hitsLeft, lastHitAt } = mole;
  const tick = time * TICK_RATE;
  const depth = depthOf(mole, tick);
  if (depth === 1) return;
  const isBeaten = hitsLeft === 0;
  const wounds = VARIANTS[variant].hits - Math.max(1, hitsLeft);
  const squash =
    SQUASH.blow * (1 - easeOut((tick - lastHitAt) / TICKS.flinch)) + (isBeaten ? SQUASH.beaten : 0);
  const sway = isBeaten ? Math.sin(tick / 3) * 0.08 : Math.sin(tick / 11) * 0.03;
  const angle = reducedMotion ? 0 : sway;
  const middleY = hole.y - MOLE_MIDDLE + depth * MOLE_HEIGHT + squash;

  context.save();
  useFieldUnits(context, viewport);
  clipToHole(context, hole);
  context.resetTransform();
  sprites.draw(SPRITES.moles[variant][moodOf(mole, tick)][wounds]!, { x: hole.x, y: middleY, angle });
  // The sway is so slight that its sine is the angle itself.
  for (const { x, y } of PLASTERS.slice(0, wounds)) {
    sprites.draw(SPRITES.plaster, { x: hole.x + x - y * angle, y: middleY + y + x * angle, angle });
  }
  context.restore();
  sprites.blit(LIP, hole);
  if (isBeaten && depth === 0) drawStars(frame, { x: hole.x, y: hole.y - 88 });
}

interface Mallet {
  /** Where it strikes. */
  at: Point;
  ticksSinceSwing: number;
  isStunned: boolean;
  opacity: number;
}

function drawMallet(frame: Frame, { at, ticksSinceSwing, isStunned, opacity }: Mallet): void {
  const { sprites, time, reducedMotion } = frame;
  const raised = isStunned ? 0 : easeOut((ticksSinceSwing - TICKS.strike) / TICKS.lift);
  const wobble = isStunned && !reducedMotion ? Math.sin(time * TICK_RATE * 1.6) * 0.12 : 0;
  const angle = raised * 0.8 + wobble;
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const x = at.x + raised * 34 + MALLET_MIDDLE.x * cos - MALLET_MIDDLE.y * sin;
  const y = at.y - 10 - raised * 24 + MALLET_MIDDLE.x * sin + MALLET_MIDDLE.y * cos;
  sprites.draw(isStunned ? SPRITES.mallet.stunned : SPRITES.mallet.ready, { x, y, angle, opacity });
  if (isStunned) drawStars(frame, { x: at.x, y: at.y - 76 });
}

export function createView(run: RunContext<MoleTypes>, controls: MoleControls): View<MoleTypes> {
  const { state } = run;
  // A device with a mouse is taken to have a keyboard.
  const hasMouse = matchMedia('(hover)').matches;
  /** The time of the last frame, in ticks. */
  let now = 0;
  let swungAt = -Infinity;

  /** Until the player takes it, a first round shows the mallet at work on a mole. */
  function malletIn({ showsHint, reducedMotion }: Frame): Mallet | undefined {
    const isStunned = now < state.stunnedUntil;
    if (controls.at) return { at: controls.at, ticksSinceSwing: now - swungAt, isStunned, opacity: 1 };
    const at = HOLES[state.moles.findIndex((mole) => mole && mole.leavesAt > now)];
    if (!showsHint || !at) return undefined;
    const ticksSinceSwing = reducedMotion ? TICKS.lift : now % TICKS.hintSwing;
    return { at, ticksSinceSwing, isStunned, opacity: 0.75 };
  }

  return {
    show(cue) {
      if (cue.type !== 'rose' && cue.type !== 'missed') swungAt = now;
      react(cue, run);
    },

    draw(frame) {
      const { sprites, showsHint } = frame;
      now = frame.time * TICK_RATE;
      const showsKeys = controls.usesKeys || (showsHint && hasMouse);
      const keys = showsKeys ? keyNames(run) : [];
      HOLES.forEach(({ x, y }, hole) => {
        const mole = state.moles[hole];
        if (mole) drawMole(frame, mole, { x, y: y + HOLE_DROP });
        const key = keys[hole];
        if (key) sprites.blit(sprites.text(key, { size: 20 }), { x, y: y + 66 });
      });
      const mallet = malletIn(frame);
      if (mallet && !frame.over) drawMallet(frame, mallet);
    },
  };
}
