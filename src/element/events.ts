// The events that our elements send, and how they are sent.
import type { EventDetail, RunDetails } from '../core/events.js';
import type { Absence } from './presence.js';

export interface GameStartDetail<Settings = Record<string, unknown>> extends EventDetail {
  /** The host's seed, or else the one that was made for this run. */
  seed: string;
  /** The resolved rule settings that this run keeps. */
  settings: Settings;
  /** Only for a run that goes on from where it was left. */
  resumed?: true;
}

export interface StartRequestDetail extends EventDetail {
  /** Only for Carry on, which begins no new run. */
  resumed?: true;
}

export interface ReplayStartDetail extends EventDetail {
  /** The watched run's. */
  seed: string;
  /** Its rule settings. */
  settings: Record<string, unknown>;
}

export interface ReplayEndDetail extends EventDetail {
  /** What the whole replay's actions earn, whatever it claims. */
  score: number;
  /** False if it was closed before its end. */
  finished: boolean;
}

export interface GamePauseDetail extends EventDetail {
  /** Who or what paused the run. */
  reason: 'player' | 'host' | 'gamepad' | Absence;
}

export interface GameErrorDetail extends EventDetail {
  /** What went wrong. */
  kind: 'attribute' | 'contest' | 'game' | 'load' | 'replay' | 'skin' | 'storage' | 'weather';
  /** For the host's developer, in English. */
  message: string;
  /** For `contest`: why the server refused, if it answered. */
  reason?: string;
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

/** The event `start-request`. */
export interface StartRequestEvent extends CustomEvent<StartRequestDetail> {
  /**
   * Keeps the button busy, and starts the run once every such promise has resolved. If one rejects, the player sees
   * its error's message. Call it before the listener's first `await`.
   */
  waitUntil(promise: PromiseLike<unknown>): void;
}

export interface GameDetails extends RunDetails {
  'game-start': GameStartDetail;
  'game-pause': GamePauseDetail;
  'game-resume': EventDetail;
  'game-error': GameErrorDetail;
  'replay-start': ReplayStartDetail;
  'replay-end': ReplayEndDetail;
  'start-request': StartRequestDetail;
  'pause-request': EventDetail;
  'resume-request': EventDetail;
  'reset-request': EventDetail;
  'mute-request': MuteRequestDetail;
  'config-request': ConfigRequestDetail;
  'share-request': ShareRequestDetail;
}

/** Every event of a game element, by type. */
export type GameEventMap = {
  [Type in keyof GameDetails]: Type extends 'start-request'
    ? StartRequestEvent
    : CustomEvent<GameDetails[Type]>;
};

declare global {
  // They all bubble, so they are typed on any element, the document and the window.
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}

/** What to report when a game's own code throws. The message holds the stack, for whoever wrote that code. */
export function faultOf(error: unknown): Omit<GameErrorDetail, keyof EventDetail> {
  const stack = (error as Error | undefined)?.stack?.replace(String(error), '').trim() ?? '';
  return { kind: 'game', message: `The game's code threw ${String(error)}\n${stack}`.trim() };
}

/** How an element tells its host that something is wrong. */
export interface ErrorReporter {
  /** In the console alone. */
  warn(message: string): void;
  /** In the console, and as a `game-error`. */
  fail(error: Omit<GameErrorDetail, keyof EventDetail>): void;
}

/** Sends one element's events. They all bubble out of shadow roots, and name the element and its game time. */
export class Emitter<Details = GameDetails> implements ErrorReporter {
  readonly #host: Element;
  readonly #tag: string;
  readonly #time: () => number;
  /** Sends the events that wait for the page's listeners to finish with another. */
  readonly #waiting: (() => void)[] = [];
  /** How many events are on their way through those listeners, one inside another. */
  #depth = 0;
  #observer?: (type: string, detail: EventDetail) => void;

  constructor(host: Element, tag: string, time = () => 0) {
    this.#host = host;
    this.#tag = tag;
    this.#time = time;
  }

  /** Tells `observer` of every event but the requests, before a listener can change it or cause another. */
  observe(observer: (type: string, detail: EventDetail) => void): void {
    this.#observer = observer;
  }

  /** Returns false if a listener cancelled the event, which only a request allows. `methods` are added to it. */
  emit<Type extends keyof Details & string>(
    type: Type,
    fields: Partial<Details[Type]> = {},
    from: Element = this.#host,
    methods?: object,
  ): boolean {
    return this.#dispatch(from, type, fields, methods);
  }

  /**
   * Sends an event once the one that is under way, if any, has reached every listener. So when one listener for
   * `score` calls `end()`, the others still hear `score` before `game-over`.
   */
  emitInTurn<Type extends keyof Details & string>(type: Type, fields: Partial<Details[Type]>): void {
    this.#waiting.push(() => this.emit(type, fields));
    if (!this.#depth) this.flush();
  }

  /** Sends at once whatever is waiting for its turn. */
  flush(): void {
    while (this.#waiting.length) this.#waiting.shift()!();
  }

  warn(message: string): void {
    console.warn(`<${this.#tag}>: ${message}`);
  }

  fail(error: Omit<GameErrorDetail, keyof EventDetail>): void {
    this.warn(error.message);
    this.#dispatch(this.#host, 'game-error', error);
  }

  #dispatch(from: Element, type: string, fields: object, methods?: object): boolean {
    const detail = { game: this.#tag, time: this.#time(), ...fields };
    const cancelable = type.endsWith('-request');
    const event = new CustomEvent(type, { bubbles: true, composed: true, cancelable, detail });
    Object.assign(event, methods);
    if (!cancelable) this.#observer?.(type, detail);
    this.#depth++;
    const isGranted = from.dispatchEvent(event);
    this.#depth--;
    if (!this.#depth) this.flush();
    return isGranted;
  }
}
