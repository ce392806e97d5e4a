// Each module here is one part of the contract that every game keeps, as a function of that game's driver.
import { clock, mount, nextTask, play } from '../support/game.js';

/**
 * @typedef {object} Driver
 * @property {string} tag
 * @property {string} entry The built module that defines the tag.
 * @property {string} lazyChunk Part of the address of the game's lazy half.
 * @property {{ width: number, height: number }} naturalSize
 * @property {string} easy Attributes, a seed among them, under which `score` and `lose` work.
 * @property {string} crowded Attributes under which the field fills within three seconds, and the run goes on.
 * @property {{ attribute: string, property: string, fallback: number }} rule A duration that `easy` leaves alone,
 *   and that may be anything from 1 s to 10 s.
 * @property {[string, string]} group A group of two chances that `easy` leaves alone.
 * @property {Record<string, string>} colors For each game colour, attributes that put only it on the field.
 * @property {(game: Element) => Promise<void>} score Scores once with the real mouse.
 * @property {(game: Element) => Promise<void>} scoreByKeys Makes a run's first score with real keys.
 * @property {(game: Element) => Promise<void>} lose Lets the run end for lack of health.
 * @property {{ id: string, attributes: string, earn(game: Element): Promise<void> }} achievement One that can be
 *   earned twice in a run with those attributes.
 */

/** Ways to put the driver's game on the page. Of two equal attributes, HTML keeps the first: the test's. */
export function fixtures({ tag, easy }) {
  const markup = (attributes = '', children = '') => `<${tag} ${attributes} ${easy}>${children}</${tag}>`;
  const ready = (attributes, children) => mount(markup(attributes, children));
  return {
    markup,
    ready,

    /** With no attributes but those given. */
    plain: (attributes = '', children = '') => mount(`<${tag} ${attributes}>${children}</${tag}>`),

    /** Started by the player. */
    async playing(attributes, children) {
      const game = await ready(attributes, children);
      await play(game);
      return game;
    },

    /** Started and paused by the host. */
    async paused(attributes, children) {
      const game = await ready(attributes, children);
      await start(game);
      game.pause();
      await nextTask();
      return game;
    },
  };
}

/** Starts a run as the host, and spends the frame that only notes the time. */
export async function start(game) {
  await game.start();
  clock.frame();
}

/** Runs `action` outside any user gesture, which would otherwise linger for seconds after a test's last click. */
export async function withoutGesture(action) {
  Object.defineProperty(navigator, 'userActivation', { configurable: true, value: { isActive: false } });
  try {
    return await action();
  } finally {
    delete navigator.userActivation;
  }
}
