import type { JetpackSettings } from '../settings.js';
import { CEILING_Y, FIELD, FLOOR_Y } from './tuning.js';
import type { JetpackScene } from './types.js';

export const emptyScene = ({ health }: JetpackSettings): JetpackScene => ({
  health,
  field: { ...FIELD },
  entities: [],
  cameraX: 0,
  distance: 0,
  ceilingY: CEILING_Y,
  floorY: FLOOR_Y,
});
