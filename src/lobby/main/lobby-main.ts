// The half of the lobby that is downloaded when the player enters.
export { MainScene } from './main-scene.js';
export { composeTune } from './tune.js';
export { MAIN_MESSAGES } from './messages.js';
