// Put into every page before its own scripts, as the global `probe`.
import { installClock } from './clock.js';
import { PLAYERS } from './players.js';

// A returning player's frames are the usual ones. A first run also animates a lesson, until its first point.
const taught = JSON.stringify({ version: 1, best: {}, achievements: [], choices: { taught: true } });
for (const tag of Object.keys(PLAYERS)) localStorage.setItem(`sling-shooter:${tag}:default`, taught);

const probe = (window.probe = installClock());

/** Resolves, with the milliseconds since navigation, when the first frame of play has been rendered. */
probe.started = new Promise((resolve) => {
  // The peers' scenes send this event too.
  const onStart = async ({ target }) => {
    probe.game = target;
    await probe.frames(1);
    resolve(performance.now());
  };
  addEventListener('game-start', onStart, { once: true });
});

probe.handToBot = () => (probe.onFrame = PLAYERS[probe.game.localName](probe.game));
