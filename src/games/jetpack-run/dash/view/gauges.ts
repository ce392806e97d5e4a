// The multiplier and the way home, set into the rock.
import {
  clamp,
  fillCircle,
  INK,
  range,
  strokeOutlined,
  type Frame,
  type ReadonlyState,
  type Sprite,
} from '../../../../kit/index.js';
import { CEILING_Y, FLOOR_Y, HEAT } from '../sim/tuning.js';
import type { DashState } from '../sim/types.js';
import { LANDS } from './lands.js';
import { SPRITES } from './sprites.js';

/** A tall box has room for them between the HUD and the ceiling, where no thumb hides them. */
const LEVELS = { above: CEILING_Y - 56, below: FLOOR_Y + 52, roomAbove: 64 };
const TRACK_LENGTH = 250;
const DIAL = { radius: 22, x: 44 };

/** A band for each land. */
const trackOf = (borders: readonly number[]): Sprite => ({
  width: TRACK_LENGTH + 20,
  height: 20,
  paint(context) {
    const stroke = (from: number, to: number) => {
      context.beginPath();
      for (const x of [from, to]) context.lineTo((x / borders.at(-1)! - 0.5) * TRACK_LENGTH, 0);
    };
    stroke(0, borders.at(-1)!);
    strokeOutlined(context, { color: '#fff', width: 12, outline: 2 });
    for (const [index, border] of borders.entries()) {
      stroke(borders[index - 1] ?? 0, border);
      context.strokeStyle = LANDS[index]!.color;
      context.lineWidth = 8;
      context.stroke();
    }
  },
});

/** A ring in as many parts as a step of the multiplier takes stunts. */
const dialOf = (lit: number): Sprite => ({
  width: 2 * DIAL.radius + 12,
  height: 2 * DIAL.radius + 12,
  paint(context, { colors }) {
    fillCircle(context, { x: 0, y: 0, radius: DIAL.radius + 5 }, INK);
    context.lineWidth = 5;
    for (const part of range(HEAT.perStep)) {
      const angleAt = (share: number) => ((part + share) / HEAT.perStep - 0.25) * 2 * Math.PI;
      context.beginPath();
      context.arc(0, 0, DIAL.radius, angleAt(0.06), angleAt(0.94));
      context.strokeStyle = part < lit ? colors.accent! : '#ffffff40';
      context.stroke();
    }
  },
});

const DIALS = range(HEAT.perStep + 1).map(dialOf);

/** `label` is the multiplier, in words. */
export function drawGauges(
  { sprites, viewport }: Frame,
  dash: ReadonlyState<DashState>,
  label: string,
): void {
  const { heat, multiplier, borders, player } = dash;
  const level = viewport.top < -LEVELS.roomAbove ? LEVELS.above : LEVELS.below;
  const dial = { x: DIAL.x, y: level - 2 };
  sprites.blit(DIALS[multiplier === HEAT.mostMultiplier ? HEAT.perStep : heat % HEAT.perStep]!, dial);
  sprites.blit(sprites.text(label, { size: 19, color: multiplier > 1 ? 'accent' : undefined }), dial);

  const right = viewport.field.width - 64;
  const along = clamp(player.x / borders.at(-1)!, 0, 1);
  sprites.blit(
    sprites.keyed('track', () => trackOf(borders)),
    { x: right - TRACK_LENGTH / 2, y: level },
  );
  sprites.blit(SPRITES.nest, { x: right + 22, y: level - 5, scale: 0.25 });
  sprites.blit(SPRITES.pilot.right.body, {
    x: right - (1 - along) * TRACK_LENGTH,
    y: level - 2,
    scale: 0.625,
  });
}
