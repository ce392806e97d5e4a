// What `keep-run` saves: one unfinished run.
import { isRecord, type Replay } from '../core/replay.js';
import type { StoredFormat } from './format.js';

export interface KeptRun {
  /** Stays the same each time that the run is carried on, in any tab. */
  id: string;
  replay: Replay;
  /** The lowest `game-speed` that it has been played at, which its replay does not say. */
  speed: number;
}

export interface KeptRunData {
  run: KeptRun | null;
  /** The ids of the last runs that ended, so that a tab which still has one open cannot save it again. */
  ended: string[];
}

const MOST_ENDED = 20;

/** The rest of the replay is checked when it is restored. */
const isKeptRun = (run: unknown) =>
  isRecord(run) &&
  typeof run.id === 'string' &&
  typeof run.speed === 'number' &&
  isRecord(run.replay) &&
  typeof run.replay.seed === 'string' &&
  isRecord(run.replay.settings);

export const keptRunFormat = (tag: string): StoredFormat<KeptRunData> => ({
  name: `${tag}-run`,
  migrations: [(first) => ({ ...first, run: isRecord(first.run) ? { ...first.run, speed: 1 } : first.run })],
  read({ run, ended }) {
    const hasIds = Array.isArray(ended) && ended.every((id) => typeof id === 'string');
    return hasIds && (run === null || isKeptRun(run)) ? ({ run, ended } as KeptRunData) : undefined;
  },
  initial: { run: null, ended: [] },
  limit: (data) => ({ ...data, ended: data.ended.slice(-MOST_ENDED) }),
});
