import type { Replay } from './replay.js';

/** In the `detail` of every event. */
export interface EventDetail {
  /** The game's tag name. */
  game: string;
  /** Game seconds. */
  time: number;
}

export interface ScoreDetail extends EventDetail {
  /** The total. */
  score: number;
  /** The change. */
  points: number;
  cause: string;
}

export interface DamageDetail extends EventDetail {
  /** What is left. */
  health: number;
  amount: number;
  cause: string;
}

export interface AchievementDetail extends EventDetail {
  id: string;
  name: string;
  /** True the first time ever. Always true headless, where nothing is saved. */
  first: boolean;
}

export interface GameOverDetail extends EventDetail {
  score: number;
  /** The best score with these settings, this run included. */
  best: number;
  reason: string;
  stats: Record<string, number>;
  replay: Replay;
}

/** The events that the rules give rise to, in an element and headless alike. */
export interface RunDetails {
  score: ScoreDetail;
  damage: DamageDetail;
  achievement: AchievementDetail;
  'game-over': GameOverDetail;
}

export type RunEvent = { [Type in keyof RunDetails]: { type: Type } & RunDetails[Type] }[keyof RunDetails];
