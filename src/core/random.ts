// What rules do with a stream of random numbers. The kit exports these, so the generator itself is kept apart.

/** Gives numbers from 0 up to, but not including, 1. */
export type Random = () => number;

export const between = (random: Random, min: number, max: number): number => min + random() * (max - min);

/** Picks a key in proportion to its weight. A weight of 0 is never picked. */
export function pickWeighted<Key extends string>(random: Random, weights: Record<Key, number>): Key {
  const entries = (Object.entries(weights) as [Key, number][]).filter(([, weight]) => weight > 0);
  let rest = random() * entries.reduce((sum, [, weight]) => sum + weight, 0);
  for (const [key, weight] of entries) {
    rest -= weight;
    if (rest < 0) return key;
  }
  // Rounding can leave a crumb.
  return entries[0]![0];
}
