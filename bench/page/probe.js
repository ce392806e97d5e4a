// Put into every page before its own scripts, as the global `probe`.
import { installClock } from './clock.js';
import { playerOf } from './players.js';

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

probe.handToBot = () => (probe.onFrame = playerOf(probe.game));
