import { render } from 'lit/html.js';
import { until } from '../element/observe.js';
import { Presence } from '../element/presence.js';
import { Diagnostics } from '../element/diagnostics.js';
import type { GameErrorDetail } from '../element/events.js';
import { Sizing } from '../element/sizing.js';
import { Translator } from '../text/translator.js';
import { readConfiguration, type Configuration } from './configuration.js';
import { Entrance } from './entrance.js';
import { findingsOf } from './findings.js';
import { renderFrame } from './frame.js';
import { OPENING_MESSAGES } from './messages.js';
import { Saved } from './saved.js';
import { SCENE } from './scene-state.js';

const TAG = 'arcade-lobby';
const NATURAL_SIZE = { width: 390, height: 720 };

/** The private inside of a lobby element. It holds the controllers that both scenes need. */
export class Lobby {
  readonly host: HTMLElement;
  readonly root: ShadowRoot;
  readonly translator: Translator;
  readonly entrance = new Entrance(this);
  readonly state = new Saved(this, SCENE);
  /** Whether it is on screen, in a tab that shows. */
  visible = false;
  readonly #diagnostics = new Diagnostics(this, () => findingsOf(this));
  readonly #presence: Presence;
  readonly #sizing: Sizing;
  readonly #troubles = new Set<string>();
  #isStale = false;
  #config?: Configuration;
  #connection?: AbortController;

  constructor(host: HTMLElement) {
    this.host = host;
    this.root = host.attachShadow({ mode: 'open' });
    this.translator = new Translator(host, () => [
      this.config.options.messages,
      OPENING_MESSAGES,
      this.entrance.messages,
    ]);
    this.#sizing = new Sizing(host, NATURAL_SIZE);
    this.#presence = new Presence(host, {
      near: () => undefined,
      visible: () => this.#setVisible(true),
      absent: (reason) => reason === 'blur' || this.#setVisible(false),
    });
  }

  get config(): Configuration {
    return (this.#config ??= readConfiguration(this.host));
  }

  get hasFocus(): boolean {
    return this.host.ownerDocument.hasFocus() && this.host.matches(':focus-within');
  }

  connect(): void {
    const { host, changed } = this;
    this.#connection?.abort();
    const { signal } = (this.#connection = new AbortController());
    until(signal, new MutationObserver(changed)).observe(host, { attributes: true, childList: true });
    this.#presence.connect(signal);
    this.translator.connect(signal, this.update);
    changed();
    this.renderNow();
  }

  disconnect(): void {
    this.#connection?.abort();
    // An element that is only being moved is back by then, and carries on.
    queueMicrotask(() => this.host.isConnected || this.#setVisible(false));
  }

  readonly changed = (): void => {
    this.#config = undefined;
    this.update();
    if (!this.host.isConnected) return;
    this.#sizing.apply(this.config.options.width, this.config.options.height);
    this.#diagnostics.check();
  };

  /** Asks for a render. Several requests in a row get one. */
  readonly update = (): void => {
    this.#isStale = true;
    queueMicrotask(() => this.#isStale && this.renderNow());
  };

  renderNow(): void {
    this.#isStale = false;
    render(renderFrame(this), this.root);
    this.entrance.scene?.follow();
  }

  find(selector: string): HTMLElement | null {
    return this.root.querySelector(selector);
  }

  /** Keeps focus in the lobby while the button that has it is removed. */
  parkFocus(): void {
    this.find('.box')?.focus({ preventScroll: true });
  }

  /** Puts focus where the present screen wants it. */
  landFocus(): void {
    if (this.entrance.scene) this.entrance.scene.focus();
    else this.find('.primary')?.focus({ preventScroll: true });
  }

  /** Makes a change of screen, and takes focus along. */
  change(apply: () => unknown, takesFocus = true): void {
    if (takesFocus) this.parkFocus();
    apply();
    this.renderNow();
    if (takesFocus) this.landFocus();
  }

  emit(type: 'lobby-exit' | 'game-error', fields: object = {}): void {
    const detail = { game: TAG, time: 0, ...fields };
    this.host.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
  }

  warn(message: string): void {
    console.warn(`<${TAG}>: ${message}`);
  }

  fail(error: Omit<GameErrorDetail, 'game' | 'time'>): void {
    this.warn(error.message);
    this.emit('game-error', error);
  }

  /** Tells of each trouble once, and after the change that met it is complete. */
  failStorage(message: string): void {
    if (!this.#troubles.has(message)) queueMicrotask(() => this.fail({ kind: 'storage', message }));
    this.#troubles.add(message);
  }

  #setVisible(visible: boolean): void {
    this.visible = visible;
    this.update();
  }
}
