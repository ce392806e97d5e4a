// Bots for the jetpack game's dash. They see only what a snapshot shows, and follow the gold coins.
export const tag = 'jetpack-run';
export const mode = 'dash';

export const thrust = (down) => ({ type: 'hold', control: 'thrust', down });

/** Where the trail lies at that x. `trail` is its coins, from left to right. */
function heightOn(trail, x) {
  const index = trail.findIndex((coin) => coin.x > x);
  if (index < 1) return trail.at(index)?.y;
  const [from, to] = [trail[index - 1], trail[index]];
  return from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x);
}

/** Whether to hold: whether she would be below the trail in `foresight` seconds. */
export function isLow({ x, y, vx, vy }, trail, foresight, error = 0) {
  return y + vy * foresight > (heightOn(trail, x + vx * foresight) ?? y) + error;
}

/**
 * It acts on what it saw `delay` decisions ago. Its aim wanders by up to `error` units, and at each decision it has
 * the chance `lapse` of leaving its thumb as it is for half a second.
 */
export function flyer({ every, delay, foresight, error, lapse }) {
  const memories = new WeakMap();
  return {
    every,
    choose({ time, entities, dash }, random) {
      if (!memories.has(random)) memories.set(random, { trail: [], seen: [], aim: 0, down: false, wakes: 0 });
      const memory = memories.get(random);
      const [player] = entities;
      // Coins are remembered where they lay, since they go as she takes them.
      memory.trail = memory.trail.filter(
        ({ x }, index, all) => x > player.x - 300 || index === all.length - 1,
      );
      for (const { kind, value, x, y, vx } of entities) {
        const isNew = x > (memory.trail.at(-1)?.x ?? 0);
        if (kind === 'coin' && value === 5 && !vx && isNew) memory.trail.push({ x, y });
      }
      memory.seen = [...memory.seen, player].slice(-1 - delay);
      if (random() < every) memory.aim = (2 * random() - 1) * error;
      if (random() < lapse) memory.wakes = time + 0.5;
      const ahead = dash.mounted ? foresight / 3 : foresight;
      if (time >= memory.wakes) memory.down = isLow(memory.seen[0], memory.trail, ahead, memory.aim);
      return thrust(memory.down);
    },
  };
}

export const bots = {
  clumsy: flyer({ every: 0.1, delay: 2, foresight: 0.3, error: 45, lapse: 0.015 }),
  sharp: flyer({ every: 0.05, delay: 0, foresight: 0.14, error: 12, lapse: 0 }),
  idle: { every: 1, choose: () => undefined },
  mashing: { every: 1 / 60, choose: ({ time }) => thrust(Math.round(time * 60) % 2 === 0) },
  still: { every: 1, choose: () => thrust(true) },
};
