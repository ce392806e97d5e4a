// What the player must know without looking away: it travels above the helicopter.
import { clamp, INK, range, useFieldUnits, type Frame, type Point } from '../../../../kit/index.js';
import { BOMB, DAMAGE } from '../sim/tuning.js';
import { placeOf, since, type State } from './placing.js';
import { SPRITES } from './sprites.js';

const LIFT = 54;
const BOMB_SPACING = 15;
/** The energy bar shows for this long after it has changed, and always once a crash would end the run. */
const BAR = { width: 64, height: 9, seconds: 1.8 };

function drawEnergy({ context, viewport }: Frame, { x, y }: Point, share: number, isLow: boolean): void {
  const bar = (color: string, width: number, inset: number) => {
    context.fillStyle = color;
    context.beginPath();
    context.roundRect(x - BAR.width / 2 + inset, y + inset, width, BAR.height - 2 * inset, 4);
    context.fill();
  };
  useFieldUnits(context, viewport);
  bar(INK, BAR.width, 0);
  bar(isLow ? '#f5455c' : '#5fd35b', (BAR.width - 4) * share, 2);
  context.resetTransform();
}

/** `multiplier` is the text of the multiplier. */
export function drawMeters(frame: Frame, state: State, multiplier: string): void {
  const { sprites, viewport } = frame;
  const { helicopter, stage, rack, health, settings, hurtAt, rescuedAt } = state;
  if (stage === 'down' || stage === 'won') return;
  const place = placeOf(frame, state, helicopter);
  const hasMultiplier = state.multiplier > 1;
  const x = clamp(place.x, viewport.left + 48, viewport.right - 48);
  const y = place.y - LIFT;
  const first = x - BOMB_SPACING - (hasMultiplier ? 19 : 0);
  for (const index of range(BOMB.rack)) {
    sprites.blit(SPRITES.bomb, { x: first + index * BOMB_SPACING, y, opacity: index < rack ? 1 : 0.25 });
  }
  if (hasMultiplier) sprites.blit(sprites.text(multiplier, { size: 26, color: 'accent' }), { x: x + 26, y });
  const isLow = health <= DAMAGE.crash;
  const hasChanged = Math.min(since(frame, hurtAt), since(frame, rescuedAt)) < BAR.seconds;
  if (health && (isLow || hasChanged)) drawEnergy(frame, { x, y: y - 25 }, health / settings.energy, isLow);
}
