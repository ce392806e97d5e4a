// Draws the sling's moving parts, its reload, its shield and the aiming guide.
import {
  clamp,
  paintImageRow,
  strokeOutlined,
  TICK_RATE,
  useFieldUnits,
  type Frame,
  type Point,
  type ReadonlyState,
  type Sprite,
} from '../../../../kit/index.js';
import { GROUND_Y } from '../../sim/layout.js';
import { paintBands } from '../../view/art.js';
import type { Pose } from '../../view/pouch.js';
import { fanOf } from '../sim/shots.js';
import { ENEMY_RADIUS } from '../sim/tuning.js';
import type { QuestState } from '../sim/types.js';
import type { Forecast } from './forecast.js';
import { positionOf } from './movers.js';
import { SPRITES } from './sprites.js';

type State = ReadonlyState<QuestState>;

const RELOAD_RING = 16;

/** A ring that fills, or drains, clockwise from the top. */
export function drawRing(
  { context, viewport }: Frame,
  at: Point & { radius: number },
  share: number,
  color: string,
): void {
  useFieldUnits(context, viewport);
  context.beginPath();
  context.arc(at.x, at.y, at.radius, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
  strokeOutlined(context, { color, width: 4 });
  context.resetTransform();
}

export function drawShield({ context, viewport, theme }: Frame, { walls, layout, shields }: State): void {
  if (!shields) return;
  useFieldUnits(context, viewport);
  if (theme.images.shield) {
    paintImageRow(context, theme.images.shield, { ...walls, y: GROUND_Y - 23 });
  } else {
    for (let layer = 0; layer < shields; layer++) {
      context.beginPath();
      context.ellipse(layout.sling.x, GROUND_Y, layout.sling.x - walls.left, 20 + 10 * layer, 0, Math.PI, 0);
      context.fillStyle = '#6fdcff55';
      context.fill();
      strokeOutlined(context, { color: '#4cc7f5', width: 4, outline: 1.2 });
    }
  }
  context.resetTransform();
}

export function drawGuide(frame: Frame, state: State, aim: Point, { path, flight, marked }: Forecast): void {
  const { sprites } = frame;
  const { sling } = state.layout;
  const opacity = state.loaded ? 1 : 0.45;
  for (const at of path) sprites.blit(SPRITES.dot, { ...at, opacity });
  for (const { x, y } of fanOf(state, aim).slice(1)) {
    for (let reach = 64; reach < 150; reach += 20) {
      sprites.blit(SPRITES.dot, {
        x: sling.x + x * reach,
        y: sling.y + y * reach,
        scale: 0.75,
        opacity: opacity / 2,
      });
    }
  }
  flight.forEach((at, index) => index % 3 === 2 && sprites.draw(SPRITES.arrow, { ...at, opacity }));
  for (const target of marked) {
    if (target.kind === 'enemy') {
      sprites.blit(SPRITES.lock, {
        ...positionOf(target, frame),
        scale: target.radius / ENEMY_RADIUS,
        opacity,
      });
    }
  }
}

export function drawSling(frame: Frame, state: State, { pouch, angle, hand }: Pose, shot: Sprite): void {
  const { context, viewport, theme, sprites, time } = frame;
  const { reload, levels, misses, stage } = state;
  const { sling } = state.layout;
  // A beaten sling hangs slack.
  const droop = stage === 'lost' ? Math.min(26, state.stageAge) : 0;
  useFieldUnits(context, viewport);
  context.translate(sling.x, sling.y);
  paintBands(context, theme, { x: pouch.x, y: pouch.y + droop }, angle);
  context.resetTransform();
  if (stage === 'lost') return;

  const at = { x: sling.x + pouch.x, y: sling.y + pouch.y };
  const reloaded = state.loaded
    ? 1
    : clamp((time * TICK_RATE - reload.from) / (reload.to - reload.from), 0, 1);
  const scale = clamp(3 * reloaded - 2, 0, 1);
  for (let pair = levels.split; pair > 0 && scale; pair--) {
    for (const side of [-pair, pair]) {
      const beside = { x: at.x + side * 11 * Math.cos(angle), y: at.y + side * 11 * Math.sin(angle) };
      sprites.draw(SPRITES.projectile, { ...beside, angle: angle + side * 0.4, scale: scale * 0.75 });
    }
  }
  if (scale) sprites.draw(shot, { ...at, angle, scale });
  if (reloaded < 1) {
    drawRing(frame, { ...at, radius: RELOAD_RING }, reloaded, reload.isSlow ? theme.colors.red! : '#fff');
  } else if (misses && stage === 'wave') {
    drawRing(frame, { ...at, radius: RELOAD_RING + 3 }, 1, theme.colors.red!);
  }
  if (hand) sprites.draw(SPRITES.hand, hand);
}
