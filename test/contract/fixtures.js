import { advanceUntil, clock, mount, nextTask, play } from '../support/game.js';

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

/** Leaves a run alone until it ends. */
export async function playOut(game) {
  advanceUntil(() => game.phase !== 'playing', 120, 6);
  await nextTask();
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
