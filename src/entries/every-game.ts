// What every game's entry defines and exports beside its own tag.
import { PauseOverlay } from '../ui/pause-overlay.js';
import { ScoreHud } from '../ui/score-hud.js';
import { defineTag } from './define.js';

export { PauseOverlay, ScoreHud };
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
  ReplayEndDetail,
  ReplayStartDetail,
  StartRequestEvent,
} from '../element/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'score-hud': ScoreHud;
    'pause-overlay': PauseOverlay;
  }
}

defineTag('score-hud', ScoreHud);
defineTag('pause-overlay', PauseOverlay);
