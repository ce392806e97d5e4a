// Bots for the mole game's rush. They see only what a snapshot shows.
export const tag = 'whack-a-mole';
export const mode = 'rush';

const whack = (hole) => ({ type: 'whack', hole });
const anyHole = (random) => Math.floor(random() * 9);

/**
 * Plays as a person does. It notices a mole some time within `reaction` seconds, goes for gold first, and may
 * whack a mole that has just left. `slips` is the share of whacks that land on any hole, and `fooled` is the
 * share of decoys that it takes for moles.
 */
export function person({ every, reaction: [soonest, latest], slips, fooled }) {
  const minds = new WeakMap();
  return {
    every,
    choose({ entities, time, stunned }, random) {
      if (!minds.has(random)) minds.set(random, { noticedAt: new Map() });
      const mind = minds.get(random);
      for (const { id, variant } of entities) {
        if (mind.noticedAt.has(id)) continue;
        const isSpared = variant === 'decoy' && random() >= fooled;
        mind.noticedAt.set(id, isSpared ? Infinity : time + soonest + random() * (latest - soonest));
      }
      if (stunned) return undefined;
      const rank = ({ id, variant }) => (variant === 'golden' ? 0 : id);
      const [target, next] = entities
        .filter(({ id }) => mind.noticedAt.get(id) <= time)
        .sort((a, b) => rank(a) - rank(b));
      // The hand is already on its way to the next mole, and cannot always stop if that one ducks.
      const { heading } = mind;
      mind.heading = target?.hitsLeft > 1 ? target : next;
      const hasDucked = heading && !entities.some(({ id }) => id === heading.id);
      if (hasDucked && random() < 5 * slips) return whack(heading.hole);
      return target && whack(random() < slips ? anyHole(random) : target.hole);
    },
  };
}

export const bots = {
  clumsy: person({ every: 0.4, reaction: [0.4, 0.9], slips: 0.06, fooled: 0.2 }),
  sharp: person({ every: 0.2, reaction: [0.2, 0.35], slips: 0.005, fooled: 0.02 }),
  idle: { every: 1, choose: () => undefined },
  mashing: { every: 1 / 60, choose: (snapshot, random) => whack(anyHole(random)) },
  still: { every: 0.15, choose: () => whack(4) },
};
