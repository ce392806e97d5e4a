// All that a game may import. Every value here loads with each title screen, so anything large that only a run
// needs is handed to a game when its run starts, and appears here as a type alone.
export { html, nothing } from 'lit';
export { pitch, slide, tune, type Tone } from '../audio/tones.js';
export { icon, ICONS } from '../graphics/icons.js';
export type { InputTable } from '../input/inputs.js';
export type { PointerListener } from '../input/pointer.js';
export { commonAttributes, skinAttributes } from '../player/attributes.js';
export type {
  Cabinet,
  Controls,
  ControlsContext,
  GameDefinition,
  Gameplay,
  Progress,
  RunContext,
  View,
} from '../player/definition.js';
export { GameElement } from '../player/game-element.js';
export { requestOnClick, type Screen } from '../player/screens/buttons.js';
export * from './graphics.js';
export * from './power-ups.js';
export * from './rules.js';
