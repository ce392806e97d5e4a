// Draws the hen, on foot, in flight, on the bee or head over heels, and the wake that she leaves.
import {
  clamp,
  TICK_RATE,
  type Frame,
  type Placement,
  type Point,
  type ReadonlyState,
  type Sprite,
} from '../../../../kit/index.js';
import { LOWEST } from '../sim/flight.js';
import { HEN } from '../sim/tuning.js';
import type { DashState } from '../sim/types.js';
import { SPRITES } from './sprites.js';

type State = ReadonlyState<DashState>;

const SCALE = 1.375;
/** She leans by a radian at this vertical speed. */
const LEAN_SPEED = 1300;
const GRACE_OPACITY = 0.6;
const GHOST_OPACITY = 0.38;
/** She looks hurt for this many seconds. */
const FLINCH = 0.7;
/** In a crash she turns over this many times, which leaves her on her back. */
const TUMBLE = { turns: 1.5, seconds: 0.9 };
const MAGNET_FADE = 1.5;
/** The wake has a mark for every few ticks, and each lasts that many. */
export const WAKE = { every: 2, ticks: 26 };

/** Where she was at some tick. */
export interface Mark extends Point {
  tick: number;
  thrusts: boolean;
}

const secondsSince = ({ time }: Frame, tick: number) => time - tick / TICK_RATE;

function leanOf(frame: Frame, { ending, player }: State): number {
  if (ending?.type !== 'crash') return clamp(player.vy / LEAN_SPEED, -0.5, 0.5) + (ending ? 0 : 0.1);
  const done = frame.reducedMotion ? 1 : Math.min(1, secondsSince(frame, ending.since) / TUMBLE.seconds);
  return (1 - (1 - done) ** 2) * TUMBLE.turns * 2 * Math.PI;
}

export function drawBee({ sprites, time, reducedMotion }: Frame, at: Placement, opacity = 1): void {
  const flap = reducedMotion ? 0 : Math.sign(Math.sin(time * 50)) * 0.3;
  const { x, y, angle = 0, scale = 1 } = at;
  sprites.blit(SPRITES.beeWing, { x: x - 14 * scale, y: y - 10 * scale, angle: flap - 0.3, scale, opacity });
  sprites.blit(SPRITES.bee, { x, y, angle, scale, opacity });
}

/** A ghost is a rival, flying the same course. */
export function drawHero(frame: Frame, dash: State, at: Point, isGhost = false): void {
  const { sprites, time, reducedMotion } = frame;
  const { player, ending, isMounted } = dash;
  const { body, hurt, foot } = SPRITES.pilot.right;
  const graceLeft = -secondsSince(frame, dash.graceUntil);
  const isHurt = ending?.type === 'crash' || graceLeft > HEN.grace - FLINCH;
  const ownOpacity = graceLeft > 0 && !ending ? GRACE_OPACITY : 1;
  const opacity = isGhost ? GHOST_OPACITY : ownOpacity;
  const stride = player.y >= LOWEST && !ending && !isMounted ? Math.sin(time * 24) : 0;
  const lean = leanOf(frame, dash) + stride * 0.07;
  const scale = isMounted ? 1 : SCALE;
  const middleY = at.y - (isMounted ? 22 : 1) - Math.abs(stride) * 3;

  /** A part is placed as on a hen who stands upright. */
  const drawPart = (sprite: Sprite, { x, y, angle = 0, scale: own = 1 }: Placement) => {
    sprites.blit(sprite, {
      x: at.x + (x * Math.cos(lean) - y * Math.sin(lean)) * scale,
      y: middleY + (x * Math.sin(lean) + y * Math.cos(lean)) * scale,
      angle: lean + angle,
      scale: scale * own,
      opacity,
    });
  };

  if (isMounted) {
    drawBee(frame, { x: at.x, y: at.y + 4, angle: lean }, opacity);
  } else {
    const flicker = reducedMotion ? 0 : Math.sign(Math.sin(time * 55)) * 0.12;
    if (dash.thrusts) drawPart(SPRITES.jet, { x: -20, y: 25, angle: Math.PI, scale: 1.15 + flicker });
    for (const side of [-1, 1]) {
      drawPart(foot, { x: side * (3 + stride * 7), y: 18 - Math.max(0, side * stride) * 4 });
    }
  }
  drawPart(isHurt ? hurt : body, { x: 0, y: 0 });
  if (isGhost) return;

  const magnetLeft = -secondsSince(frame, dash.magnetUntil);
  if (magnetLeft > 0 && !ending) {
    const fade = Math.min(1, magnetLeft / MAGNET_FADE);
    const closed = reducedMotion ? 0.4 : (time * 1.4) % 1;
    sprites.drawUncached(SPRITES.magnetRing, {
      ...at,
      scale: 1.5 - closed,
      opacity: fade * Math.sin(closed * Math.PI),
    });
    sprites.blit(SPRITES.magnet.live, {
      x: at.x + 42,
      y: at.y + 8,
      angle: -Math.PI / 2,
      scale: 0.5625,
      opacity: fade,
    });
  }
  if (ending?.type === 'crash') {
    for (const turn of [0, 2.1, 4.2]) {
      const angle = turn + (reducedMotion ? 0 : time * 6);
      sprites.blit(SPRITES.sparks.gold, {
        x: at.x + Math.cos(angle) * 28,
        y: at.y - 40 + Math.sin(angle) * 8,
      });
    }
  }
}

/** Smoke where the jet was on, and sparks that grow richer with the multiplier. */
export function drawWake(frame: Frame, { multiplier }: State, marks: Mark[], cameraX: number): void {
  const { gold, emerald, ice, ruby } = SPRITES.sparks;
  const colors = [gold, emerald, ice, ruby].slice(0, multiplier - 1);
  for (const { x, y, tick, thrusts } of marks) {
    const age = clamp((secondsSince(frame, tick) * TICK_RATE) / WAKE.ticks, 0, 1);
    const opacity = 1 - age;
    const jitter = Math.sin(tick * 2.3) * 9;
    if (thrusts) {
      const at = { x: x - cameraX - 30 + jitter * age, y: y + 46 + age * 44 };
      frame.sprites.blit(SPRITES.puffs.exhaust, { ...at, scale: 0.75 + Math.round(age * 5) / 4, opacity });
    }
    const spark = colors[(tick / WAKE.every) % colors.length];
    if (spark) frame.sprites.blit(spark, { x: x - cameraX - 24, y: y + jitter, scale: 1 - age / 2, opacity });
  }
}

/** A finger that presses and lifts, and arrows that rise while it is down. */
export function drawHint({ sprites, time, reducedMotion, viewport }: Frame, hero: Point): void {
  const phase = reducedMotion ? 0.4 : (time * 0.7) % 1;
  const isDown = phase < 0.7;
  const at = { x: viewport.field.width * 0.78, y: LOWEST - 12 };
  if (isDown) sprites.blit(SPRITES.press, { ...at, scale: 0.75 + phase });
  sprites.blit(SPRITES.finger, { x: at.x, y: at.y + (isDown ? 0 : 14), scale: isDown ? 1.125 : 1.25 });
  if (!isDown) return;
  for (const lead of [0, 1, 2]) {
    const y = hero.y - 52 - lead * 20 - phase * 30;
    sprites.blit(SPRITES.hintArrow, {
      x: hero.x,
      y,
      angle: -Math.PI / 2,
      scale: 1.25,
      opacity: 1 - lead * 0.3,
    });
  }
}
