// What the element lends to a run, whether it is played or watched, and what says which run that is.
import type { Run } from '../../core/run.js';
import type { Host } from '../../element/base-element.js';
import type { Emitter } from '../../element/events.js';
import type { Stage } from '../../graphics/stage.js';
import type { Records, RunRules } from '../../storage/records.js';
import type { Translator } from '../../text/translator.js';
import type { Configuration } from '../configuration.js';
import type { GameDefinition, Gameplay } from '../definition.js';

export interface RunServices {
  host: Host;
  game: GameDefinition;
  config: Configuration;
  stage: Stage;
  translator: Translator;
  records: Records;
  events: Emitter;
  canSound(): boolean;
  /** Called within each gesture that is meant for the game. */
  onGesture(): void;
  /** Gives up the run, because the game's own code has thrown. */
  onFault(error: unknown): void;
}

/** Another player's run, which goes on beside the player's own. */
export interface Rival {
  readonly run: Run;
  readonly isDone: boolean;
  readonly finalScore: number;
  step(): void;
}

export interface RunPlan {
  gameplay: Gameplay;
  rules: RunRules;
  seed: string;
  /** The run to go on with, if it is not a new one. */
  restored?: Run;
  /** The lowest `game-speed` of that run so far, if it is known. */
  playedAt?: number;
  rival?: Rival;
}
