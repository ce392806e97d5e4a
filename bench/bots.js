// Bots that play the sling game through the headless entry, seeing only what a snapshot shows.

/** A small repeatable stream of numbers from 0 to 1, for a bot's own errors. */
function noise(seed) {
  let state = [...String(seed)].reduce((hash, letter) => (hash * 31 + letter.codePointAt(0)) % 2147483647, 7);
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

const shot = (angle) => ({ type: 'shoot', pullX: -Math.sin(angle), pullY: Math.cos(angle) });

/** The angle from straight up at which a shot meets a target that keeps its course. */
export function leadAngle({ sling }, { x, y, vx, vy }) {
  let seconds = 0;
  for (let pass = 0; pass < 3; pass++) {
    seconds = Math.hypot(x + vx * seconds - sling.x, y + vy * seconds - sling.y) / sling.speed;
  }
  return Math.atan2(x + vx * seconds - sling.x, sling.y - y - vy * seconds);
}

/** Shoots at the lowest visible target of the given kinds, up to `error` degrees off. */
export const aimer = ({ every, error, kinds }) => ({
  every,
  choose(snapshot, random) {
    const visible = ({ kind, x, y }) => kinds.includes(kind) && y > 0 && x > 0 && x < snapshot.field.width;
    const [target] = snapshot.entities.filter(visible).sort((a, b) => b.y - a.y);
    return target && shot(leadAngle(snapshot, target) + ((2 * random() - 1) * error * Math.PI) / 180);
  },
});

/** `every` is the time between shots, in seconds. */
export const BOTS = {
  clumsy: aimer({ every: 1.25, error: 6, kinds: ['enemy'] }),
  sharp: aimer({ every: 0.5, error: 1, kinds: ['enemy', 'boss', 'power-up'] }),
  blind: { every: 0.3, choose: (snapshot, random) => shot((2 * random() - 1) * 0.9) },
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
