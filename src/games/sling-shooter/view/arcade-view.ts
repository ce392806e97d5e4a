import {
  sketch,
  strokeOutlined,
  TICK_RATE,
  useFieldUnits,
  type Frame,
  type Point,
  type ReadonlyState,
} from '../../../kit/index.js';
import { POWER_UPS } from '../sim/arcade/tuning.js';
import type { ArenaState } from '../sim/types.js';
import { GROUND_Y } from '../sim/layout.js';
import type { PowerUpVariant } from '../sim/types.js';
import type { Sprites } from './sprites.js';

const BADGE_Y = 572;
const SHIELD_RISE = 46;

/** Beside the sling, where the player's eyes come back to after each shot. */
export const comboPlace = ({ layout }: ReadonlyState<ArenaState>): Point => ({
  x: layout.sling.x + 84,
  y: BADGE_Y,
});

/** Rings that close in on a magnet show both its reach and which way it pulls. */
export function drawMagnets(frame: Frame, sprites: Sprites, { magnets }: ReadonlyState<ArenaState>): void {
  const { sprites: cache, time, reducedMotion } = frame;
  for (const { x, y, bornTick } of magnets) {
    const arrived = Math.min(1, (time - bornTick / TICK_RATE) * 4);
    for (const lead of [0, 1 / 3, 2 / 3]) {
      const closed = ((reducedMotion ? 0.1 : time * 0.45) + lead) % 1;
      const opacity = arrived * Math.min(1, closed * 5, (1 - closed) * 3);
      sketch(frame, sprites.pull, x, y, 1 - closed * 0.8, opacity);
    }
    cache.pose(sprites.magnet, x, y, reducedMotion ? 0 : Math.sin(time * 3) * 0.15, arrived);
  }
}

/** The shield's dome, and a badge with a draining ring for each timed power. */
export function drawPowers(
  { sprites: cache, context, viewport, theme }: Frame,
  sprites: Sprites,
  { status, layout }: ReadonlyState<ArenaState>,
): void {
  if (!status) return;
  const inField = (draw: () => void) => {
    useFieldUnits(context, viewport);
    context.beginPath();
    draw();
    context.resetTransform();
  };
  if (status.shield) {
    inField(() => {
      context.ellipse(layout.sling.x, GROUND_Y, layout.sling.x + 12, SHIELD_RISE, 0, Math.PI, 0);
      context.fillStyle = '#6fdcff77';
      context.fill();
      strokeOutlined(context, '#e2fbff', 2.5, 1.2);
    });
  }
  // Slow time tints the whole field, and fades as it runs out.
  if (status.slowTime) {
    inField(() => {
      context.fillStyle = `rgb(122 79 224 / ${Math.min(0.2, status.slowTime / 6)})`;
      context.fillRect(0, 0, layout.field.width, GROUND_Y);
    });
  }
  let x = layout.sling.x - 30;
  const drawBadge = (variant: PowerUpVariant, share: number) => {
    if (!share) return;
    x -= 44;
    cache.stamp(sprites.badges[variant], x, BADGE_Y - 6, 0, 0.75);
    inField(() => {
      context.arc(x, BADGE_Y - 6, 18, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
      strokeOutlined(context, theme.colors.accent!, 3.5);
    });
  };

  drawBadge('triple-shot', status.tripleShot / POWER_UPS.tripleShot);
  drawBadge('slow-time', status.slowTime / POWER_UPS.slowTime);
}
