// In a page with zone.js, Angular checks all its views after each callback that was registered within its zone.

interface ZoneGlobal {
  Zone?: { root?: { run<Result>(work: () => Result): Result } };
}

/**
 * Does work whose frames and listeners should cost such a page nothing. The page's own listeners for our events
 * still run in the zone where they were added.
 */
export function outsideZone<Result>(work: () => Result): Result {
  const root = (globalThis as ZoneGlobal).Zone?.root;
  return root ? root.run(work) : work();
}
