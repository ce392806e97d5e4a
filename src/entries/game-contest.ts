import { GameContest, type ContestResultDetail } from '../contest/game-contest.js';
import { defineTag } from './define.js';

export { GameContest };
export type { ContestResultDetail };
export type { EventDetail } from '../core/events.js';
export type { GameErrorDetail } from '../element/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'game-contest': GameContest;
  }
  // It bubbles, so it is typed on any element, the document and the window.
  interface GlobalEventHandlersEventMap {
    'contest-result': CustomEvent<ContestResultDetail>;
  }
}

defineTag('game-contest', GameContest);
