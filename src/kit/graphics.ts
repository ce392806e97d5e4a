// Every value here is downloaded with each title screen. What only a run needs reaches a view through its frame.
export {
  fillCircle,
  INK,
  noise,
  paint,
  place,
  repeatAcross,
  strokeOutlined,
  verticalGradient,
  type Context2D,
  type Placement,
} from '../graphics/drawing.js';
export type { Burst } from '../graphics/effects.js';
export { interpolate, type Frame, type Painter, type Theme } from '../graphics/frame.js';
export { spritesFrom, tableOf, type Sprite } from '../graphics/sprite-table.js';
export { useFieldUnits, type Viewport } from '../graphics/viewport.js';
