import type { EventDetail, RunDetails } from '../core/events.js';
import type { Absence } from './presence.js';

export interface GameStartDetail<Settings = Record<string, unknown>> extends EventDetail {
  /** The host's seed, or else the one that was made for this run. */
  seed: string;
  /** The resolved rule settings that this run keeps. */
  settings: Settings;
}

export interface GamePauseDetail extends EventDetail {
  /** Who or what paused the run. */
  reason: 'player' | 'host' | Absence;
}

export interface GameErrorDetail extends EventDetail {
  /** What went wrong. */
  kind: 'attribute' | 'load' | 'skin' | 'storage' | 'weather';
  /** For the host's developer, in English. */
  message: string;
  /** The attribute that could not be used. */
  attribute?: string;
  /** Its text. */
  value?: string;
}

export interface MuteRequestDetail extends EventDetail {
  /** What the player asks for. */
  muted: boolean;
}

export interface ConfigRequestDetail extends EventDetail {
  /** The attribute that the player changed. */
  attribute: string;
  /** As the attribute's text. */
  value: string;
}

export interface ShareRequestDetail extends EventDetail {
  /** The result, as it would be shared. */
  text: string;
}

export interface GameDetails extends RunDetails {
  'game-start': GameStartDetail;
  'game-pause': GamePauseDetail;
  'game-resume': EventDetail;
  'game-error': GameErrorDetail;
  'start-request': EventDetail;
  'pause-request': EventDetail;
  'resume-request': EventDetail;
  'reset-request': EventDetail;
  'mute-request': MuteRequestDetail;
  'config-request': ConfigRequestDetail;
  'share-request': ShareRequestDetail;
}

/** Every event of a game element, by type. */
export type GameEventMap = { [Type in keyof GameDetails]: CustomEvent<GameDetails[Type]> };

declare global {
  // They all bubble, so they are typed on any element, the document and the window.
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}
