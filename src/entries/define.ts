import { PauseOverlay } from '../ui/pause-overlay.js';
import { ScoreHud } from '../ui/score-hud.js';
import { defineTag } from './define-tag.js';

/** Defines a game and the two tags that serve it. */
export function defineGame(tag: string, element: CustomElementConstructor): void {
  defineTag('score-hud', ScoreHud);
  defineTag('pause-overlay', PauseOverlay);
  defineTag(tag, element);
}
