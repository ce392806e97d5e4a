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
  /** What earned or cost the points. */
  cause: string;
}

export interface DamageDetail extends EventDetail {
  /** What is left. */
  health: number;
  /** What was lost. */
  amount: number;
  /** What did the damage. */
  cause: string;
}

export interface AchievementDetail extends EventDetail {
  /** Stays the same in every language. */
  id: string;
  /** As the player sees it. */
  name: string;
  /** True the first time ever. Always true headless, where nothing is saved. */
  first: boolean;
}

export interface GameOverDetail extends EventDetail {
  /** The final score. */
  score: number;
  /** The best score with these settings, this run included. */
  best: number;
  /** Why the run ended. */
  reason: string;
  /** The game's own counts for this run. */
  stats: Record<string, number>;
  /** Plain JSON, for `verifyReplay`. */
  replay: Replay;
  /** Only in a race: the score that the challenge's actions earn. */
  rival?: { score: number };
  /** Only with `game-speed` or `assists`, or after a slowed run: its lowest speed, from 0.5 to 1. No replay shows it. */
  speed?: number;
}

/** The events that the rules give rise to, in an element and headless alike. */
export interface RunDetails {
  score: ScoreDetail;
  damage: DamageDetail;
  achievement: AchievementDetail;
  'game-over': GameOverDetail;
}

export type RunEvent = { [Type in keyof RunDetails]: { type: Type } & RunDetails[Type] }[keyof RunDetails];
