import { createRun, verifyReplay } from '../dist/headless.js';
import { verifyReplay as verifyAsReleased } from '../test/fixtures/releases/d889c79/headless.js';
import { BOTS, play } from './bots.js';
import { cpuTimeOf, interleave, mapValues } from './samples.js';

const ROUNDS = 7;
/** A round of short runs takes so little that the compiler is still at work for the first several. */
const SHORT_ROUNDS = 25;

function record(options) {
  const settings = { seed: 'verify', ...options };
  const { replay, time } = play(createRun('sling-shooter', settings), BOTS.sharp).at(-1);
  if (time !== settings.timeLimit) throw new Error(`The bot lasted ${time} s of ${settings.timeLimit}.`);
  return { text: JSON.stringify(replay), expected: { game: 'sling-shooter', maxTime: time, ...settings } };
}

function verify({ text, expected }, verifier = verifyReplay) {
  const verdict = verifier(text, expected);
  if (!verdict.ok) throw new Error(verdict.message);
}

/** Lets the sharp bot play each of these settings to its time limit, and times verifying the replay's JSON. */
export const timeVerifying = (runs) =>
  interleave(mapValues(runs, record), ROUNDS, (replay) => ({
    ms: cpuTimeOf(() => verify(replay)),
    bytes: replay.text.length,
  }));

/** Times today's verifier and that of release d889c79 on the same runs, one for each seed. */
export function compareVerifiers(settings, seeds) {
  const replays = seeds.map((seed) => record({ ...settings, seed }));
  return interleave({ today: verifyReplay, released: verifyAsReleased }, SHORT_ROUNDS, (verifier) => ({
    ms: cpuTimeOf(() => replays.forEach((replay) => verify(replay, verifier))) / replays.length,
  }));
}
