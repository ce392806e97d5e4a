import type { ReactiveControllerHost } from 'lit';
import { Presence } from '../element/presence.js';
import { Configuration } from './configuration.js';
import { Diagnostics } from '../element/diagnostics.js';
import type { GameDetails, GameErrorDetail } from '../element/events.js';
import { findingsOf } from './findings.js';
import { Flow } from './flow.js';
import type { GameDefinition } from './game.js';
import { Loader } from './loader.js';
import { TITLE_MESSAGES } from './messages.js';
import { Parts } from './parts.js';
import { Records } from '../storage/records.js';
import { Sizing } from '../element/sizing.js';
import { Stage } from './stage.js';
import { Translator } from '../text/translator.js';

type Host = HTMLElement & ReactiveControllerHost;

/** The private inside of a game element. It holds the controllers, each with one job, and connects them. */
export class Shell {
  readonly host: Host;
  readonly game: GameDefinition;
  readonly renderNow: () => void;
  readonly config: Configuration;
  readonly stage: Stage;
  readonly presence: Presence;
  readonly flow = new Flow(this);
  readonly loader = new Loader(this);
  readonly parts = new Parts(this);
  readonly records = new Records(this);
  readonly translator: Translator;
  /** Until the player acts, nothing is sounded or stored. */
  playerActed = false;
  readonly #diagnostics = new Diagnostics(this, () => findingsOf(this));
  readonly #sizing: Sizing;
  #connection?: AbortController;
  #changePending = false;

  constructor(host: Host, game: GameDefinition, renderNow: () => void) {
    this.host = host;
    this.game = game;
    this.renderNow = renderNow;
    this.config = new Configuration(this);
    this.translator = new Translator(host, () => [
      this.config.options.messages,
      game.messages,
      this.loader.engine?.messages,
      TITLE_MESSAGES,
    ]);
    this.stage = new Stage(this);
    this.#sizing = new Sizing(host, game.naturalSize);
    this.presence = new Presence(host, {
      near: () => this.loader.failed || this.loader.load(),
      visible: () => this.config.options.autostart && !this.flow.everStarted && this.flow.start(false),
      absent: (reason) => this.flow.session?.pause(reason),
    });
  }

  connect(): void {
    const isFirst = !this.#connection;
    this.#connection?.abort();
    const { signal } = (this.#connection = new AbortController());
    this.parts.connect(signal);
    if (isFirst) this.config.restoreSwitches();
    this.applySize();
    this.renderNow();
    for (const controller of [this.stage, this.presence, this.records]) controller.connect(signal);
    this.translator.connect(signal, () => this.host.requestUpdate());
    this.changed();
    this.flow.session?.reconnect();
  }

  disconnect(): void {
    this.#connection?.abort();
    // An element that is only being moved is back by then, and its run goes on.
    queueMicrotask(() => {
      if (this.host.isConnected) return;
      this.flow.session?.halt();
      this.parts.release();
      this.flow.session?.pause('detached');
    });
  }

  applySize(): void {
    this.#sizing.apply(this.config.options.width, this.config.options.height);
  }

  /** Catches up at once with whatever the host has written. */
  refresh(): void {
    this.parts.search();
    this.applySize();
    this.renderNow();
  }

  /** Follows a change of attributes. Several changes in a row are followed once. */
  readonly changed = (): void => {
    this.config.forget();
    this.host.requestUpdate();
    if (this.#changePending) return;
    this.#changePending = true;
    queueMicrotask(() => {
      this.#changePending = false;
      if (!this.host.isConnected) return;
      this.refresh();
      this.#diagnostics.check();
      this.flow.session?.rig.speaker.followVolume();
      this.stage.paint();
      if (this.config.options.autostart && !this.flow.everStarted) this.presence.recheck();
      // A HUD elsewhere on the page may be in view while the game is far from it.
      if (!this.loader.failed && this.parts.written.some((part) => part.parentNode !== this.host))
        void this.loader.load();
    });
  };

  /** Returns false if a listener cancelled the event, which only a request allows. */
  emit<Type extends keyof GameDetails>(
    type: Type,
    fields: Partial<GameDetails[Type]>,
    from: Element = this.host,
  ): boolean {
    const detail = { game: this.game.rules.tag, time: this.flow.session?.run.time ?? 0, ...fields };
    const cancelable = type.endsWith('-request');
    return from.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, cancelable, detail }));
  }

  warn(message: string): void {
    console.warn(`<${this.game.rules.tag}>: ${message}`);
  }

  fail(error: Omit<GameErrorDetail, 'game' | 'time'>): void {
    this.warn(error.message);
    this.emit('game-error', error);
  }
}
