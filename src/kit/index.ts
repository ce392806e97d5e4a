// All that a game may import.
export type { Tone } from '../audio/speaker.js';
export { pitch, slide, tune } from '../audio/tones.js';
export type { RunContext, View } from '../player/run/engine.js';
export * from './graphics.js';
export * from './power-ups.js';
export * from './rules.js';
