import type { EventDetail } from '../core/events.js';
import { ArcadeLobby } from '../lobby/arcade-lobby.js';
import { defineTag } from './define.js';

export { ArcadeLobby };
export type { EventDetail };
export type { GameErrorDetail, GameEventMap } from '../element/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'arcade-lobby': ArcadeLobby;
  }
  // It bubbles, so it is typed on any element, the document and the window.
  interface GlobalEventHandlersEventMap {
    'lobby-exit': CustomEvent<EventDetail>;
  }
}

defineTag('arcade-lobby', ArcadeLobby);
