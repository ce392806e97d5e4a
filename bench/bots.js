// Bots that play the sling game through the headless entry, seeing only what a snapshot shows.
// Like the aiming that they build on, they use only exact arithmetic, and so play alike in every engine.
import { shoot, shotAt } from '../test/support/aiming.js';

/** A small repeatable stream of numbers from 0 to 1, for a bot's own errors. */
export function noise(seed) {
  let state = [...String(seed)].reduce((hash, letter) => (hash * 31 + letter.codePointAt(0)) % 2147483647, 7);
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** Turns a full pull by up to that many degrees either way. The fraction is the tangent, to 0.1%. */
function waver({ pullX, pullY }, degrees, random) {
  const angle = ((2 * random() - 1) * degrees * Math.PI) / 180;
  const square = angle * angle;
  const tangent = (angle * (15 - square)) / (15 - 6 * square);
  return shoot(pullX - pullY * tangent, pullY + pullX * tangent);
}

/** Shoots at the lowest visible target of the given kinds, up to `error` degrees off. */
export const aimer = ({ every, error, kinds }) => ({
  every,
  choose(snapshot, random) {
    const visible = ({ kind, x, y }) => kinds.includes(kind) && y > 0 && x > 0 && x < snapshot.field.width;
    const [target] = snapshot.entities.filter(visible).sort((a, b) => b.y - a.y);
    return target && waver(shotAt(snapshot, target), error, random);
  },
});

/** `every` is the time between shots, in seconds. */
export const BOTS = {
  clumsy: aimer({ every: 1.25, error: 6, kinds: ['enemy'] }),
  sharp: aimer({ every: 0.5, error: 1, kinds: ['enemy', 'boss', 'power-up'] }),
  blind: { every: 0.3, choose: (snapshot, random) => waver(shoot(0, 1), 52, random) },
};

/** Plays a run to its end. Returns every event; the last is `game-over`. */
export function play(run, bot, { seed = run.replay().seed, watch } = {}) {
  const random = noise(seed);
  const events = [];
  while (events.at(-1)?.type !== 'game-over') {
    const snapshot = run.snapshot();
    watch?.(snapshot);
    const action = bot.choose(snapshot, random);
    if (action) run.act(action);
    events.push(...run.step(action ? Math.round(bot.every * 60) : 6));
  }
  return events;
}
