/** The rules of the promotion. The page plays with these, and the server accepts nothing else. */
export const SETTINGS = { mode: 'arcade', difficulty: 'medium', timeLimit: 60, lives: 0, fieldWidth: 360 };

/** Best first. */
export const PRIZES = [
  { score: 15_000, percent: 20 },
  { score: 5_000, percent: 10 },
  { score: 0, percent: 5 },
];

/** A minute of play at the fastest rate of fire is under 15 kB. */
export const MAX_REPLAY_BYTES = 64_000;
