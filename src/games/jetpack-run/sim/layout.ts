import type { JetpackSettings } from '../settings.js';
import { CEILING_Y, FIELD, FLOOR_Y } from './tuning.js';
import type { JetpackScene } from './types.js';

/** Dash's field has this height at any width. The HUD lies over its ceiling, and notices over its floor. */
export const DASH_CAVE = { height: 740, ceilingY: 80, floorY: 660 };

export function emptyScene({ mode, health, fieldWidth }: JetpackSettings): JetpackScene {
  const isDash = mode === 'dash';
  return {
    health,
    field: isDash ? { width: fieldWidth, height: DASH_CAVE.height } : { ...FIELD },
    entities: [],
    cameraX: 0,
    distance: 0,
    ceilingY: isDash ? DASH_CAVE.ceilingY : CEILING_Y,
    floorY: isDash ? DASH_CAVE.floorY : FLOOR_Y,
  };
}
