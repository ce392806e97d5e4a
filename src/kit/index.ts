// All that a game may import. Every value here loads with each title screen, so anything large that only a run
// needs is handed to a game when its run starts, and appears here as a type alone.
export { html, nothing } from 'lit';
export type { Tune } from '../audio/band.js';
export { pitch, slide, tune, type Tone } from '../audio/tones.js';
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
export type { Backdrop } from '../graphics/backdrop.js';
export type { Burst } from '../graphics/effects.js';
export { interpolate, type Frame, type Painter, type Theme } from '../graphics/frame.js';
export { decoration, image, paintImage, paintImageRow, type HostImage } from '../graphics/images.js';
export { FLASH, paintSprite, SPENT, spritesFrom, tableOf, type Sprite } from '../graphics/sprite-table.js';
export { useFieldUnits, type Viewport } from '../graphics/viewport.js';
export { icon, ICONS } from '../graphics/icons.js';
export type { InputTable } from '../input/inputs.js';
export type { PointerListener } from '../input/pointer.js';
export { commonAttributes, modeAttributes, skinAttributes } from '../player/attributes.js';
export type {
  Cabinet,
  Controls,
  ControlsContext,
  GameDefinition,
  Gameplay,
  Goal,
  Progress,
  RunContext,
  View,
} from '../player/definition.js';
export { commonImages, healthImages } from '../player/images.js';
export { GameElement } from '../player/game-element.js';
export { requestOnClick, type Screen } from '../player/screens/buttons.js';
export * from './power-ups.js';
export * from './rules.js';
