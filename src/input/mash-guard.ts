import { isShortcut } from './keyboard.js';

const QUIET_MS = 600;

/**
 * Keeps a player who is still holding or hammering Space from skipping the game-over screen. Space
 * works again after a short quiet; Enter always does. It listens on the field and on the button.
 */
export class MashGuard {
  #lastPress = -Infinity;
  #isFresh = false;

  handleEvent(event: KeyboardEvent): void {
    if (event.key !== ' ' || isShortcut(event)) return;
    if (event.type === 'keydown') {
      this.#isFresh = !event.repeat && event.timeStamp - this.#lastPress > QUIET_MS;
      if (!(event.target as Element).matches('button')) this.#isFresh = false;
      this.#lastPress = event.timeStamp;
    }
    if (!this.#isFresh) event.preventDefault();
  }
}
