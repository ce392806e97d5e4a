// Draws the hen: she waddles, leans into her flight, tips into a dive, and flinches.
import {
  clamp,
  TICK_RATE,
  type Frame,
  type Placement,
  type Point,
  type ReadonlyState,
  type Sprite,
} from '../../../kit/index.js';
import { isOnFloor } from '../sim/player.js';
import { PLAYER } from '../sim/tuning.js';
import type { CaveState } from '../sim/types.js';
import { SPRITES } from './sprites.js';

/** She leans by a radian at each of these speeds. */
const LEAN_SPEEDS = { x: 1300, y: 3000 };
const DIVE_LEAN = 0.7;
/** Her stride is at its longest from this speed on. */
const FULL_STRIDE_SPEED = 100;
const GRACE_OPACITY = 0.65;
const GHOST_OPACITY = 0.48;
/** She looks hurt until only this many seconds of grace are left. */
const RECOVERY_SECONDS = 0.4;
const SHIELD_FADE_SECONDS = 1.5;
const HINT_ARROWS = 3;

/** Until the first coin, arrows run out along the way to go. */
function drawHint({ sprites, time, reducedMotion }: Frame, { x, y }: Point): void {
  for (let index = 0; index < HINT_ARROWS; index++) {
    const along = ((reducedMotion ? 0.2 : time * 0.6) + index / HINT_ARROWS) % 1;
    sprites.draw(SPRITES.hintArrow, {
      x: x + 40 + along * 110,
      y: y - along * along * 70,
      angle: -along * 0.9,
      opacity: Math.sin(along * Math.PI),
    });
  }
}

/** A ghost is a rival, flying the same cave. */
export function drawPilot(frame: Frame, cave: ReadonlyState<CaveState>, at: Point, isGhost = false): void {
  const { sprites, time, reducedMotion, showsHint } = frame;
  const { vx, vy, facing, shield, state } = cave.player;
  const { body, hurt, foot } = facing > 0 ? SPRITES.pilot.right : SPRITES.pilot.left;
  const graceLeft = cave.graceUntil / TICK_RATE - time;
  const stride = isOnFloor(cave) ? Math.sin(time * 20) * clamp(Math.abs(vx) / FULL_STRIDE_SPEED, 0, 1) : 0;
  const tip = vy > PLAYER.fastestFall ? DIVE_LEAN : vy / LEAN_SPEEDS.y;
  const lean = vx / LEAN_SPEEDS.x + stride * 0.08 + facing * tip;
  const middleY = at.y - 4 - Math.abs(stride) * 2;
  const ownOpacity = graceLeft > 0 ? GRACE_OPACITY : 1;

  /** A part is placed as on a hen who stands upright and faces right. */
  const drawPart = (sprite: Sprite, { x, y, angle = 0, scale }: Placement) => {
    sprites.draw(sprite, {
      x: at.x + x * facing * Math.cos(lean) - y * Math.sin(lean),
      y: middleY + x * facing * Math.sin(lean) + y * Math.cos(lean),
      angle: lean + angle,
      scale,
      opacity: isGhost ? GHOST_OPACITY : ownOpacity,
    });
  };

  if (cave.held.thrust && state === 'free') {
    const flicker = reducedMotion ? 0 : Math.sin(time * 55) * 0.16;
    drawPart(SPRITES.jet, { x: -20, y: 23, angle: Math.PI, scale: 1 + flicker });
  }
  for (const side of [-1, 1]) {
    drawPart(foot, { x: side * (3 + stride * 6), y: 18 - Math.max(0, side * stride) * 3 });
  }
  drawPart(graceLeft > RECOVERY_SECONDS || state === 'held' ? hurt : body, { x: 0, y: 0 });
  if (isGhost) return;
  if (shield > 0) {
    const opacity = Math.min(1, shield / SHIELD_FADE_SECONDS);
    sprites.draw(SPRITES.shield, { x: at.x - 2 * facing, y: middleY, opacity });
  }
  if (showsHint) drawHint(frame, at);
}
