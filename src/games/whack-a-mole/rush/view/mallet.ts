import { clamp, TICK_RATE, type Frame, type Point, type ReadonlyState } from '../../../../kit/index.js';
import { MALLET_MIDDLE, SPRITES } from '../../view/sprites.js';
import type { RushState } from '../sim/types.js';
import { drawStars, easeOut } from './moles.js';

const TICKS = { strike: 4, lift: 9, fade: 5, hintSwing: 45 };
/** The lift is drawn in this many steps, each of which is a bitmap. */
const LIFT_STEPS = 5;

interface Swing {
  /** Where it strikes. */
  at: Point;
  ticks: number;
  opacity: number;
  isStunned?: boolean;
}

function drawSwing(frame: Frame, { at, ticks, opacity, isStunned }: Swing): void {
  const lift = isStunned ? 0 : easeOut((ticks - TICKS.strike) / TICKS.lift);
  const raised = Math.round(lift * LIFT_STEPS) / LIFT_STEPS;
  const angle = raised * 0.8;
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const x = at.x + raised * 34 + MALLET_MIDDLE.x * cos - MALLET_MIDDLE.y * sin;
  const y = at.y - 10 - raised * 24 + MALLET_MIDDLE.x * sin + MALLET_MIDDLE.y * cos;
  frame.sprites.blit(isStunned ? SPRITES.mallet.stunned : SPRITES.mallet.ready, { x, y, angle, opacity });
  if (isStunned) drawStars(frame, { x: at.x, y: at.y - 76 });
}

/** It follows a mouse. Otherwise it shows for each blow and is gone, so that it never hides the next mole. */
export function drawMallet(frame: Frame, state: ReadonlyState<RushState>, hoversAt?: Point): void {
  const { lastWhack, layout, moles, stunnedUntil } = state;
  const now = frame.time * TICK_RATE;
  const ticks = now - (lastWhack?.at ?? -Infinity);
  const isStunned = now < stunnedUntil;
  if (hoversAt) {
    drawSwing(frame, { at: hoversAt, ticks, opacity: 1, isStunned });
  } else if (lastWhack) {
    const { x, y } = layout.holes[lastWhack.hole]!;
    const opacity = isStunned ? 1 : clamp((TICKS.strike + TICKS.lift - ticks) / TICKS.fade, 0, 1);
    if (opacity) drawSwing(frame, { at: { x, y: y + (isStunned ? 44 : -8) }, ticks, opacity, isStunned });
  }
  if (!frame.showsHint || lastWhack || hoversAt) return;
  // Until the player takes it, a first run shows the mallet at work on a mole.
  const mole = moles.find((mole) => mole && mole.leavesAt > now && mole.variant !== 'decoy');
  if (!mole) return;
  const { x, y } = layout.holes[mole.hole]!;
  drawSwing(frame, {
    at: { x, y: y - 30 },
    ticks: frame.reducedMotion ? Infinity : now % TICKS.hintSwing,
    opacity: 0.8,
  });
}
