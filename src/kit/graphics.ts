export * from '../graphics/drawing.js';
export type { Burst } from '../graphics/effects.js';
export type { Frame, Painter, Theme } from '../graphics/frame.js';
export { placeOf } from '../graphics/motion.js';
export { propsFrom } from '../graphics/props.js';
export { sketch } from '../graphics/sketch.js';
export type { Sprite } from '../graphics/sprites.js';
export { textSprite } from '../graphics/text.js';
export { useFieldUnits, type Viewport } from '../graphics/viewport.js';
