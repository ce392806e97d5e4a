export const TICK_RATE = 60;

/** No run lasts longer than this many game seconds. */
export const MAX_TIME = 3600;

/** The first tick at or after a time. The slack keeps 0.1 + 0.2 from landing a tick late. */
export const tickAt = (seconds: number): number => Math.max(0, Math.ceil(seconds * TICK_RATE - 1e-6));
