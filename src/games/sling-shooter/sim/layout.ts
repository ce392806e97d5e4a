import { length } from '../../../kit/rules.js';
import type { SlingSettings } from '../settings.js';
import type { Layout, SlingScene } from './types.js';

export const FIELD_HEIGHT = 640;
export const GROUND_Y = 604;

const REST_Y = 500;

/** Where things stand on a field of that width. The title screen needs this, so it imports no physics. */
export const layOut = (width: number): Layout => ({
  field: { width, height: FIELD_HEIGHT },
  groundY: GROUND_Y,
  sling: { x: width / 2, y: REST_Y, maxPull: 96, range: length(width / 2, REST_Y), speed: 960 },
});

export function emptyScene({ fieldWidth, lives }: SlingSettings): SlingScene {
  const layout = layOut(fieldWidth);
  return { ...layout, sling: { ...layout.sling, loaded: true }, health: lives, entities: [] };
}
