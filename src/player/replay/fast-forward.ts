// Plays a replay as fast as it goes, in slices, so that the page never freezes and the work can be given up.
import { Refusal } from '../../core/read-replay.js';
import type { Rerun } from './rerun.js';

/** Leaves the rest of a frame to the page. */
const SLICE_MS = 10;

/**
 * How much work a stranger's replay is worth. Its settings can ask for a crowd that would take hours, where a real
 * run takes about a millisecond for each second of play.
 */
const PATIENCE_MS = { atFirst: 3000, perGameSecond: 50, atMost: 20_000 };

export interface FastForwardOptions {
  /** By default, the replay's end. */
  toTick?: number;
  signal: AbortSignal;
  /** Whether to refuse a replay that takes too much work. */
  isWary?: boolean;
  /** In milliseconds. */
  now?(): number;
}

/** A message, since a timer is held back, and in a hidden tab by a whole second. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

/** Each slice is a task of its own, and so is whatever follows. Rejects once the signal aborts. */
export async function fastForward(rerun: Rerun, options: FastForwardOptions): Promise<void> {
  const { toTick = Infinity, signal, isWary, now = () => performance.now() } = options;
  const { run } = rerun;
  const hasArrived = () => rerun.isDone || run.tick >= toTick;
  let spent = 0;
  for (;;) {
    await nextTask();
    signal.throwIfAborted();
    if (hasArrived()) return;
    const patience = Math.min(PATIENCE_MS.atMost, PATIENCE_MS.atFirst + run.time * PATIENCE_MS.perGameSecond);
    if (isWary && spent > patience) {
      throw new Refusal('too-large', 'The replay takes too long to play again.');
    }
    const start = now();
    do rerun.step();
    while (!hasArrived() && now() - start < SLICE_MS);
    spent += now() - start;
  }
}
