/** The value that a share of the others lie below. */
export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

export const median = (values) => quantile(values, 0.5);

export const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value, name)]));

/**
 * Samples each subject in turn, round after round, so that a busy spell on the machine falls on all alike.
 * A sample is an object of numbers. Returns the median of each, by subject.
 */
export async function interleave(subjects, rounds, sample) {
  const samples = mapValues(subjects, () => []);
  for (let round = 0; round < rounds; round++) {
    for (const [name, subject] of Object.entries(subjects)) samples[name].push(await sample(subject));
  }
  return mapValues(samples, (taken) => mapValues(taken[0], (_, key) => median(taken.map((one) => one[key]))));
}

/** The milliseconds of CPU that this process spends on some work. Waiting for a core does not count. */
export function cpuTimeOf(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
