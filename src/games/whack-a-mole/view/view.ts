import {
  clamp,
  textSprite,
  TICK_RATE,
  useFieldUnits,
  type Frame,
  type Point,
  type RunContext,
  type View,
  type ReadonlyState,
} from '../../../kit/index.js';
import type { MoleControls } from '../controls.js';
import { HOLES } from '../sim/layout.js';
import type { Mole, MoleTypes } from '../sim/types.js';
import { HOLE_DROP, paintMole, type Mood } from './art.js';
import { react } from './reactions.js';
import { MALLET, malletOf, spriteOf } from './sprites.js';

const MOLE_HEIGHT = 140;
/** In ticks. */
const [RISING, SINKING, DAZED, FLINCH, SWING] = [8, 9, 22, 14, 11];

const ease = (amount: number) => 1 - (1 - clamp(amount, 0, 1)) ** 3;

function moodOf({ id, hitsLeft, lastHitAt, roseAt }: Mole, tick: number): Mood {
  if (!hitsLeft) return 'dazed';
  if (tick < lastHitAt + FLINCH) return 'flinch';
  const glance = (tick - roseAt + id * 37) % 90;
  return glance < 7 ? 'blink' : glance < 48 ? 'left' : 'right';
}

function drawStars(frame: Frame, x: number, y: number): void {
  for (const turn of [0, 2.1, 4.2]) {
    const angle = turn + (frame.reducedMotion ? 0 : frame.time * 9);
    frame.sprites.pose(
      spriteOf(frame, 'star', 28, 'accent'),
      x + Math.cos(angle) * 34,
      y + Math.sin(angle) * 9,
      0,
      0.8,
    );
  }
}

function drawMole(frame: Frame, mole: Mole, { x, y: middle }: Point): void {
  const { context, sprites, viewport, theme, time, reducedMotion } = frame;
  const { variant, hitsLeft, roseAt, leavesAt, lastHitAt } = mole;
  const tick = time * TICK_RATE;
  // A live mole starts to duck while it can still be hit, so that it is never seen after it is safe.
  const sinksAt = hitsLeft ? leavesAt - SINKING + 1 : leavesAt + DAZED;
  const sunk = Math.max(1 - ease((tick - roseAt) / RISING), clamp((tick - sinksAt) / SINKING, 0, 1) ** 2);
  if (sunk === 1) return;
  const y = middle + HOLE_DROP;
  const squash = 26 * (1 - ease((tick - lastHitAt) / FLINCH)) + (hitsLeft ? 0 : 8);
  const sway = reducedMotion ? 0 : Math.sin(tick / (hitsLeft ? 11 : 3)) * (hitsLeft ? 0.03 : 0.08);
  const mood = moodOf(mole, tick);
  const width = theme.skin[`${variant}_mole`] ? 128 : 102;
  const sprite = sprites.get(`${variant} ${mood} ${hitsLeft}`, width, 148, (into) => {
    into.translate(0, 50);
    paintMole(into, theme, variant, mood, hitsLeft);
  });

  context.save();
  useFieldUnits(context, viewport);
  context.beginPath();
  context.ellipse(x, y, 56, 18, 0, 0, Math.PI);
  context.rect(x - 80, y - MOLE_HEIGHT, 160, MOLE_HEIGHT);
  context.clip();
  sprites.pose(sprite, x, y - 50 + sunk * MOLE_HEIGHT + squash, sway);
  context.restore();
  sprites.stamp(spriteOf(frame, 'lip', 140, '', 66), x, y);
  if (!hitsLeft && !sunk) drawStars(frame, x, y - 88);
}

export function createView(run: RunContext<MoleTypes>, controls: MoleControls): View<MoleTypes> {
  const { state, translator } = run;
  const letters = [...translator.text('keys')];
  // A device with a mouse is taken to have a keyboard.
  const hasMouse = matchMedia('(hover)').matches;
  let swungAt = -Infinity;
  let now = 0;
  // The first mole rises before there is a view to tell.
  const untold = state.moles.flatMap((mole, hole) => (mole ? [{ type: 'rose' as const, mole, hole }] : []));

  function show(cue: ReadonlyState<MoleTypes['cue']>): void {
    if (cue.type !== 'rose' && cue.type !== 'missed') swungAt = now;
    react(cue, run);
  }

  /** Until the player takes it, a first round shows the mallet at work on a mole. */
  function drawMallet(frame: Frame): void {
    const shown = frame.showsHint && HOLES[state.moles.findIndex((mole) => mole && mole.leavesAt > now)];
    const at = controls.at ?? shown;
    if (!at) return;
    const stunned = now < state.stunnedUntil;
    const since = controls.at ? now - swungAt : frame.reducedMotion ? SWING : now % 50;
    const raised = stunned ? 0 : ease((since - 3) / SWING);
    const wobble = stunned && !frame.reducedMotion ? Math.sin(now * 1.6) * 0.12 : 0;
    const angle = raised * 0.8 + wobble;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const x = at.x + raised * 34 + MALLET.x * cos - MALLET.y * sin;
    const y = at.y - 10 - raised * 24 + MALLET.x * sin + MALLET.y * cos;
    frame.sprites.pose(malletOf(frame, stunned), x, y, angle, 1, controls.at ? 1 : 0.75);
    if (stunned) drawStars(frame, at.x, at.y - 76);
  }

  return {
    show,
    draw(frame) {
      now = frame.time * TICK_RATE;
      untold.splice(0).forEach(show);
      const showsKeys = controls.usesKeys || (frame.showsHint && hasMouse);
      HOLES.forEach((centre, hole) => {
        const mole = state.moles[hole];
        if (mole) drawMole(frame, mole, centre);
        if (showsKeys)
          frame.sprites.stamp(textSprite(frame, letters[hole] ?? '', 20), centre.x, centre.y + 66);
      });
      if (!frame.over) drawMallet(frame);
    },
  };
}
