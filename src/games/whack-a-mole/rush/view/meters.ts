// The row above the holes: the multiplier, the meter and the clock's dial.
import {
  fillCircle,
  INK,
  mix,
  place,
  range,
  strokeOutlined,
  TICK_RATE,
  tickAt,
  useFieldUnits,
  type Context2D,
  type Frame,
  type Point,
  type ReadonlyState,
  type RunContext,
  type Size,
} from '../../../../kit/index.js';
import { FULL_CLOCK } from '../sim/layout.js';
import { FRENZY, MULTIPLIER } from '../sim/tuning.js';
import type { RushTypes } from '../sim/types.js';
import { easeOut } from './moles.js';
import { RUSH_SPRITES } from './sprites.js';

/** From this many seconds, the dial counts down in red. */
export const LAST_SECONDS = 5;

const ROW = { y: 41, widest: 500, margin: 44, radius: 29, bar: 22 };
const COLORS = { track: '#54488a', face: '#fff8ea', time: '#2fc6e0', alarm: '#f5455c', frenzy: '#ff5fa2' };
/** By multiplier. */
const HEAT = ['#7a70ad', '#3fae6c', '#1fa5c4', '#5f7bf0', '#9b5bf0', '#e04fb0', '#f5455c', '#ff7a1e'];
/** In seconds. */
const POP = 0.35;
const FLIGHT = 0.45;
const TURN = 2 * Math.PI;
const ORIGIN = { x: 0, y: 0 };

function placesOn({ width }: Size): Record<'badge' | 'dial', Point> {
  const reach = Math.min(ROW.widest, width - 2 * ROW.margin) / 2;
  return { badge: { x: width / 2 - reach, y: ROW.y }, dial: { x: width / 2 + reach, y: ROW.y } };
}

/** `from` and `to` are parts of a turn, clockwise from the top. */
function arc(context: Context2D, radius: number, from: number, to: number): void {
  context.arc(0, 0, radius, (from - 0.25) * TURN, (to - 0.25) * TURN);
}

function paintBar(context: Context2D, [left, right]: [number, number], filled: number, color: string): void {
  const line = (to: number, y: number) => {
    context.beginPath();
    context.moveTo(left, y);
    context.lineTo(mix(left, right, to), y);
  };
  line(1, ROW.y);
  strokeOutlined(context, { color: COLORS.track, width: ROW.bar, outline: 3 });
  if (filled < 0.005) return;
  line(filled, ROW.y);
  context.strokeStyle = color;
  context.stroke();
  line(filled, ROW.y - 6);
  context.strokeStyle = '#fff7';
  context.lineWidth = 4;
  context.stroke();
}

function paintBadge(context: Context2D, multiplier: number, steps: number, accent: string): void {
  fillCircle(context, { ...ORIGIN, radius: ROW.radius + 3 }, INK);
  fillCircle(context, { ...ORIGIN, radius: ROW.radius - 8 }, HEAT[multiplier - 1]!);
  context.lineCap = 'butt';
  context.lineWidth = 6;
  for (const step of range(MULTIPLIER.steps)) {
    context.beginPath();
    arc(context, ROW.radius - 3, (step + 0.06) / MULTIPLIER.steps, (step + 0.94) / MULTIPLIER.steps);
    context.strokeStyle = step < steps || multiplier === MULTIPLIER.most ? accent : COLORS.track;
    context.stroke();
  }
}

function paintDial(context: Context2D, left: number, color: string): void {
  context.beginPath();
  context.moveTo(-5, -ROW.radius - 2);
  context.lineTo(5, -ROW.radius - 2);
  strokeOutlined(context, { color, width: 4, outline: 2.5 });
  fillCircle(context, { ...ORIGIN, radius: ROW.radius + 1 }, INK);
  fillCircle(context, { ...ORIGIN, radius: ROW.radius - 2 }, COLORS.face);
  context.beginPath();
  context.moveTo(0, 0);
  arc(context, ROW.radius - 5, 0, left);
  context.fillStyle = color;
  context.fill();
  context.beginPath();
  context.moveTo(0, 0);
  arc(context, ROW.radius - 9, left, left);
  strokeOutlined(context, { color: INK, width: 2, outline: 1 });
  fillCircle(context, { ...ORIGIN, radius: 4.5 }, INK);
}

export function createMeters({ state, translator }: RunContext<RushTypes>) {
  const { badge, dial } = placesOn(state.layout.field);
  const filledNow = () => (state.frenzyLeft ? state.frenzyLeft / tickAt(FRENZY.lasts) : state.meter);
  /** The bar follows the meter a little late, so that it slides. */
  let filled = filledNow();
  /** In seconds. */
  let now = 0;
  const poppedAt = { badge: -Infinity, dial: -Infinity };
  let flight: { from: Point; at: number } | undefined;

  function drawFlight({ sprites, time, reducedMotion }: Frame): void {
    if (!flight || reducedMotion || time > flight.at + FLIGHT) return;
    const along = ((time - flight.at) / FLIGHT) ** 2;
    const { x, y } = flight.from;
    sprites.blit(RUSH_SPRITES.watch, { x: mix(x, dial.x, along), y: mix(y, dial.y, along) });
  }

  return {
    badge,

    show(cue: ReadonlyState<RushTypes['cue']>): void {
      if (cue.type === 'multiplied' || cue.type === 'broken') poppedAt.badge = now;
      if (cue.type === 'exploded' || cue.type === 'rang') poppedAt.dial = now;
      if (cue.type === 'second' && state.timeLeft <= tickAt(LAST_SECONDS)) poppedAt.dial = now;
      if (cue.type === 'beaten' && cue.mole.variant === 'golden') {
        flight = { from: state.layout.holes[cue.mole.hole]!, at: now };
        poppedAt.dial = now + FLIGHT;
      }
    },

    tick(): void {
      filled = mix(filled, filledNow(), 0.25);
    },

    draw(frame: Frame): void {
      const { context, viewport, sprites, theme, time, reducedMotion } = frame;
      const { multiplier, steps, frenzyLeft, timeLeft } = state;
      const accent = theme.colors.accent!;
      const scaleAfter = (at: number) =>
        reducedMotion || time < at ? 1 : 1.35 - 0.35 * easeOut((time - at) / POP);
      const badgeAt = { ...badge, scale: scaleAfter(poppedAt.badge) };
      const dialAt = { ...dial, scale: scaleAfter(poppedAt.dial) };
      const seconds = Math.ceil(timeLeft / TICK_RATE);
      const isLate = seconds <= LAST_SECONDS;
      const left = Math.min(1, timeLeft / tickAt(isLate ? LAST_SECONDS : FULL_CLOCK));
      now = time;

      context.save();
      useFieldUnits(context, viewport);
      paintBar(context, [badge.x + 50, dial.x - 50], filled, frenzyLeft ? COLORS.frenzy : accent);
      place(context, badgeAt, () => paintBadge(context, multiplier, steps, accent));
      place(context, dialAt, () => paintDial(context, left, isLate ? COLORS.alarm : COLORS.time));
      context.restore();

      const factor = multiplier * (frenzyLeft ? FRENZY.factor : 1);
      const room = dial.x - badge.x - 100;
      const word = sprites.text(translator.text('rush.meter'), { size: frenzyLeft ? 30 : 15, room });
      sprites.blit(word, { x: (badge.x + dial.x) / 2, y: ROW.y + 1 });
      sprites.blit(
        sprites.text(translator.text('rush.multiplier', { multiplier: factor }), { size: 23 }),
        badgeAt,
      );
      if (isLate) sprites.blit(sprites.text(translator.number(seconds), { size: 38 }), dialAt);
      drawFlight(frame);
    },
  };
}
