// Finds the bots of each second mode, and lets them play.
import { readdirSync } from 'node:fs';
import { createRun } from '../dist/headless.js';
import { play } from './bots.js';

/**
 * Each file of `modes/` exports `tag`, `mode` and `bots`. The bots are `clumsy` and `sharp`, and three that do not
 * look: `idle` never acts, `mashing` acts as fast as it can, and `still` repeats or holds one action.
 */
export const SECOND_MODES = await Promise.all(
  readdirSync(new URL('modes', import.meta.url))
    .filter((file) => file.endsWith('.js'))
    .map((file) => import(`./modes/${file}`)),
);

/** The `game-over` of each of that many seeded runs. */
export const endingsOf = ({ tag, mode, bots }, name, runs, settings = {}) =>
  Array.from({ length: runs }, (_, index) =>
    play(createRun(tag, { mode, seed: `balance ${index}`, ...settings }), bots[name]).at(-1),
  );
