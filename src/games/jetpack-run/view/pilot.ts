import { clamp, TICK_RATE, type Frame, type ReadonlyState } from '../../../kit/index.js';
import type { CaveState } from '../sim/types.js';
import { isOnFloor } from '../sim/player.js';
import { PLAYER } from '../sim/tuning.js';
import { spriteOf } from './sprites.js';

/** The hen: she waddles, leans into her flight, tips into a dive, and flinches. */
export function drawPilot(frame: Frame, cave: ReadonlyState<CaveState>, x: number, y: number): void {
  const { sprites, time, reducedMotion, showsHint } = frame;
  const { vx, vy, facing, shield, state } = cave.player;
  const grace = cave.graceUntil / TICK_RATE - time;
  const stride = isOnFloor(cave) ? Math.sin(time * 20) * clamp(Math.abs(vx) / 100, 0, 1) : 0;
  const lean = vx / 1300 + stride * 0.08 + facing * (vy > PLAYER.fastestFall ? 0.7 : vy / 3000);
  const opacity = grace > 0 ? 0.65 : 1;
  const middle = y - 4 - Math.abs(stride) * 2;
  const [cos, sin] = [Math.cos(lean), Math.sin(lean)];
  const attach = (sprite: ReturnType<typeof spriteOf>, dx: number, dy: number, angle = 0, size = 1) =>
    sprites.pose(
      sprite,
      x + dx * facing * cos - dy * sin,
      middle + dx * facing * sin + dy * cos,
      lean + angle,
      size,
      opacity,
    );

  if (cave.held.thrust && state === 'free') {
    const size = reducedMotion ? 1 : 1 + Math.sin(time * 55) * 0.16;
    attach(spriteOf(frame, 'flame', 36, 'fire'), -20, 23, Math.PI, size);
  }
  for (const side of [-1, 1])
    attach(
      spriteOf(frame, 'foot', 18, '', 18, facing),
      side * (3 + stride * 6),
      18 - Math.max(0, side * stride) * 3,
    );
  attach(
    spriteOf(frame, grace > 0.4 || state === 'held' ? 'pilot ouch' : 'pilot', 60, 'pilot', 60, facing),
    0,
    0,
  );
  if (shield)
    sprites.pose(spriteOf(frame, 'aura', 68), x - 2 * facing, middle, 0, 1, Math.min(1, shield / 1.5));

  // Until the first coin, arrows run out along the way to go.
  for (let step = 0; showsHint && step < 3; step++) {
    const along = ((reducedMotion ? 0.2 : time * 0.6) + step / 3) % 1;
    const arrow = spriteOf(frame, 'arrow', 26, 'accent');
    sprites.pose(
      arrow,
      x + 40 + along * 110,
      y - along * along * 70,
      -along * 0.9,
      1,
      Math.sin(along * Math.PI),
    );
  }
}
