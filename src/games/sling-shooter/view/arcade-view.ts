// Draws what only arcade and daily have: magnets, the powers in force and the combo.
import {
  paintImageRow,
  strokeOutlined,
  TICK_RATE,
  useFieldUnits,
  type Frame,
  type Point,
  type ReadonlyState,
  type RunContext,
} from '../../../kit/index.js';
import { POWER_UPS } from '../sim/arcade/tuning.js';
import { GROUND_Y } from '../sim/layout.js';
import type { ArenaState, Layout, SlingTypes } from '../sim/types.js';
import { SPRITES } from './sprites.js';

/** The first stands `offset` to the left of the sling. */
const BADGES = { offset: 74, gap: 44, y: 566, ringRadius: 18 };
const SHIELD_RISE = 46;
const MAGNET_ARRIVAL_SECONDS = 0.25;
/** How many times a second each ring closes in on a magnet. */
const MAGNET_RING_RATE = 0.45;
/** The tint of slow time fades by this much opacity a second, as it runs out. */
const SLOW_TINT = { opacity: 0.2, fade: 1 / 6 };

/** Beside the sling, where the player's eyes come back to after each shot. */
export const comboPlace = ({ sling }: Layout): Point => ({ x: sling.x + 84, y: 572 });

/** Rings that close in on a magnet show both its reach and which way it pulls. */
export function drawMagnets(
  { sprites, time, reducedMotion }: Frame,
  { magnets }: ReadonlyState<ArenaState>,
): void {
  for (const { x, y, bornTick } of magnets) {
    const arrived = Math.min(1, (time - bornTick / TICK_RATE) / MAGNET_ARRIVAL_SECONDS);
    for (const lead of [0, 1 / 3, 2 / 3]) {
      const closed = ((reducedMotion ? 0.1 : time * MAGNET_RING_RATE) + lead) % 1;
      const opacity = arrived * Math.min(1, closed * 5, (1 - closed) * 3);
      sprites.drawUncached(SPRITES.magnetRing, { x, y, scale: 1 - closed * 0.8, opacity });
    }
    const sway = reducedMotion ? 0 : Math.sin(time * 3) * 0.15;
    sprites.draw(SPRITES.magnet, { x, y, angle: sway, scale: arrived });
  }
}

function drawShield({ context, viewport, theme }: Frame, { sling, field }: Layout): void {
  const { shield } = theme.images;
  useFieldUnits(context, viewport);
  if (shield) {
    paintImageRow(context, shield, { left: 0, right: field.width, y: GROUND_Y - SHIELD_RISE / 2 });
  } else {
    context.beginPath();
    context.ellipse(sling.x, GROUND_Y, sling.x + 12, SHIELD_RISE, 0, Math.PI, 0);
    context.fillStyle = '#6fdcff77';
    context.fill();
    strokeOutlined(context, { color: '#e2fbff', width: 2.5, outline: 1.2 });
  }
  context.resetTransform();
}

function drawSlowTint({ context, viewport }: Frame, secondsLeft: number): void {
  useFieldUnits(context, viewport);
  context.fillStyle = `rgb(122 79 224 / ${Math.min(SLOW_TINT.opacity, secondsLeft * SLOW_TINT.fade)})`;
  context.fillRect(0, 0, viewport.field.width, GROUND_Y);
  context.resetTransform();
}

function drawBadgeRing({ context, viewport, theme }: Frame, x: number, shareLeft: number): void {
  useFieldUnits(context, viewport);
  context.beginPath();
  context.arc(x, BADGES.y, BADGES.ringRadius, -Math.PI / 2, (2 * shareLeft - 0.5) * Math.PI);
  strokeOutlined(context, { color: theme.colors.accent!, width: 3.5 });
  context.resetTransform();
}

/** The shield's dome, the tint of slow time, and a badge with a draining ring for each timed power. */
export function drawPowers(frame: Frame, { status, layout }: ReadonlyState<ArenaState>): void {
  if (!status) return;
  if (status.shield) drawShield(frame, layout);
  if (status.slowTime) drawSlowTint(frame, status.slowTime);
  const badges = [
    { sprite: SPRITES.badges['triple-shot'], shareLeft: status.tripleShot / POWER_UPS.tripleShot },
    { sprite: SPRITES.badges['slow-time'], shareLeft: status.slowTime / POWER_UPS.slowTime },
  ];
  let x = layout.sling.x - BADGES.offset;
  for (const { sprite, shareLeft } of badges) {
    if (shareLeft === 0) continue;
    frame.sprites.blit(sprite, { x, y: BADGES.y, scale: 0.75 });
    drawBadgeRing(frame, x, shareLeft);
    x -= BADGES.gap;
  }
}

/** Returns what draws the multiplier, which swells for a moment whenever it changes. */
export function createComboView({ state, translator }: RunContext<SlingTypes>): (frame: Frame) => void {
  const at = { ...comboPlace(state.layout), angle: -0.1 };
  let shown = { multiplier: 1, since: 0 };
  return ({ sprites, time, reducedMotion }) => {
    const multiplier = state.status?.multiplier ?? 1;
    if (multiplier !== shown.multiplier) {
      shown = { multiplier, since: time };
    }
    if (multiplier === 1) return;
    const swell = reducedMotion ? 0 : Math.max(0, 0.5 - (time - shown.since) * 2.5);
    const text = `×${translator.number(multiplier)}`;
    const sprite = sprites.text(text, { size: 24 + multiplier / 2, color: 'accent' });
    if (swell > 0) sprites.draw(sprite, { ...at, scale: 1 + swell });
    else sprites.blit(sprite, at);
  };
}
