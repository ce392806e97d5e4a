// The types that every game's entry exports.
export type {
  AchievementDetail,
  DamageDetail,
  EventDetail,
  GameOverDetail,
  ScoreDetail,
} from '../core/events.js';
export type { Replay } from '../core/replay.js';
export type { Phase } from '../core/simulation.js';
export type {
  ConfigRequestDetail,
  GameErrorDetail,
  GameEventMap,
  GamePauseDetail,
  GameStartDetail,
  MuteRequestDetail,
} from '../shell/events.js';
