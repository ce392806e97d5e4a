// Flies the bomber in an element for minutes at a time, which real keys would make slow.
import { clock, focused, nextTask } from '../../support/game.js';
import { aimer } from './bots.js';

const CODES = { bomb: 'Space', missile: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown' };

/** Lets a bot play with made-up keys, at eight frames a second, until the run is over. The field must have focus. */
export async function flyToEnd(game, bot = aimer) {
  for (let seen = game.snapshot(); seen.phase === 'playing'; seen = game.snapshot()) {
    for (const { type, direction } of bot(seen)) {
      const key = { code: CODES[direction ?? type], bubbles: true, composed: true };
      for (const name of ['keydown', 'keyup']) focused().dispatchEvent(new KeyboardEvent(name, key));
    }
    clock.frame(1000 / 8);
  }
  await nextTask();
}
