// The types that every game's entry exports.
import type { PauseOverlay } from '../ui/pause-overlay.js';
import type { ScoreHud } from '../ui/score-hud.js';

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
} from '../element/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'score-hud': ScoreHud;
    'pause-overlay': PauseOverlay;
  }
}
