import { createRun, verifyReplay } from '../dist/headless.js';
import { BOTS, play } from './bots.js';
import { cpuTimeOf, interleave, mapValues } from './samples.js';

const ROUNDS = 7;

function record(options) {
  const settings = { seed: 'verify', ...options };
  const { replay, time } = play(createRun('sling-shooter', settings), BOTS.sharp).at(-1);
  if (time !== settings.timeLimit) throw new Error(`The bot lasted ${time} s of ${settings.timeLimit}.`);
  return { text: JSON.stringify(replay), expected: { game: 'sling-shooter', maxTime: time, ...settings } };
}

function verify({ text, expected }) {
  const verdict = verifyReplay(text, expected);
  if (!verdict.ok) throw new Error(verdict.message);
}

/** Lets the sharp bot play each of these settings to its time limit, and times verifying the replay's JSON. */
export const timeVerifying = (runs) =>
  interleave(mapValues(runs, record), ROUNDS, (replay) => ({
    ms: cpuTimeOf(() => verify(replay)),
    bytes: replay.text.length,
  }));
