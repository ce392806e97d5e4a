export const REPLAY_FORMAT = 1;

/** An action, with the number of ticks that had been played when it was made. */
export interface RecordedAction {
  tick: number;
  type: string;
  [field: string]: unknown;
}

/** Plain JSON, from which a run can be played again. */
export interface Replay {
  format: number;
  game: string;
  rules: number;
  seed: string;
  settings: Record<string, unknown>;
  ticks: number;
  actions: RecordedAction[];
  score: number;
  /** Present only if `end()` ended the run, after its last tick. */
  endedBy?: 'host';
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
