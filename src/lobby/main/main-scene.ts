import { html } from 'lit/html.js';
import icons from '../art/weather.svg?markup';
import { adoptStyles } from '../../element/styles.js';
import type { Lobby } from '../lobby.js';
import { SCENE } from '../scene-state.js';
import { Station } from '../weather/station.js';
import { textButton } from './buttons.js';
import { Cards } from './cards.js';
import cardStyles from './cards.css?inline';
import { Carousel } from './carousel.js';
import carouselStyles from './carousel.css?inline';
import { GameRoom } from './game-room.js';
import styles from './main-scene.css?inline';
import { Sound } from './sound.js';
import { Windows } from './windows.js';
import windowStyles from './windows.css?inline';

/** The header, with the carousel and the weather or else a game, and the windows over them. */
export class MainScene {
  readonly lobby: Lobby;
  readonly station: Station;
  readonly sound: Sound;
  readonly carousel = new Carousel(this);
  readonly room = new GameRoom(this);
  readonly windows = new Windows(this);
  readonly #cards = new Cards(this);
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  #watching?: AbortController;
  #announcement = '';

  constructor(lobby: Lobby, tune: Float32Array) {
    this.lobby = lobby;
    this.station = new Station(lobby);
    this.sound = new Sound(this, tune);
  }

  /** Whether the player asks for reduced motion. */
  get reducedMotion(): boolean {
    return this.#reducedMotion.matches;
  }

  open(): void {
    this.station.saved.reread();
  }

  /** Gives back every resource. The music fades out by itself. */
  close(): void {
    this.room.close();
    this.carousel.forget();
    this.windows.forget();
    this.station.stop();
    this.sound.stop();
    this.#watch(false);
    this.#announcement = '';
  }

  /** Brings all that is not markup in line with what has just been rendered. */
  follow(): void {
    const { visible, host } = this.lobby;
    const atHome = visible && !this.room.tag;
    this.#watch(visible);
    this.room.follow();
    this.carousel.follow(atHome && !this.windows.isOpen);
    if (!host.isConnected) this.station.stop();
    this.station.follow(atHome ? this.#cards.shown : []);
    this.sound.follow();
  }

  focus(): void {
    const target =
      this.windows.focusTarget ?? (this.room.tag ? this.room.focusTarget : this.carousel.focusTarget);
    target?.focus({ preventScroll: true });
  }

  /** Says something to a screen reader. */
  announce(text: string): void {
    this.#announcement = text;
    this.lobby.update();
  }

  render() {
    const { lobby, room, windows } = this;
    const { translator } = lobby;
    adoptStyles(lobby.host, styles, carouselStyles, cardStyles, windowStyles);
    return html`<div class="main ${room.tag ? 'playing' : ''}" part="main">
      <div class="unseen" aria-hidden="true">${icons}</div>
      <div class="column" ?inert=${windows.isOpen}>
        <div class="header" part="header">
          ${textButton('exit', translator.text('lobby.exit'), this.#exit)}
          ${room.tag ? textButton('back', translator.text('lobby.back'), () => lobby.change(() => room.close())) : this.carousel.renderToggle()}
          ${textButton('settings', translator.text('lobby.settings'), () => windows.show('settings'))}
        </div>
        ${room.tag ? room.render() : this.#renderHome()}
      </div>
      ${windows.render()}
      <div class="unseen" role="status">${this.#announcement}</div>
    </div>`;
  }

  #renderHome() {
    return html`<div class="home">
      ${this.carousel.render()}${this.#cards.render()}
      ${textButton('reset', this.lobby.translator.text('lobby.reset'), this.#resetWindow)}
    </div>`;
  }

  readonly #exit = (): void => {
    this.carousel.remember();
    this.lobby.entrance.leave(true);
    this.lobby.emit('lobby-exit');
  };

  readonly #resetWindow = (): void => {
    const { state, translator } = this.lobby;
    // The player has just been using the scene, and needs no introduction to it.
    this.#cards.rearrange(() => state.change({ ...SCENE.original, window: 'none' }));
    this.carousel.rewind();
    this.sound.play('reset');
    this.announce(translator.text('lobby.was-reset'));
  };

  /** Listens to the window only while on screen, so that nothing there holds on to a removed lobby. */
  #watch(wanted: boolean): void {
    if (wanted === !!this.#watching) return;
    this.#watching?.abort();
    this.#watching = wanted ? new AbortController() : undefined;
    if (!this.#watching) return;
    const { host, update } = this.lobby;
    const options = { signal: this.#watching.signal };
    const onOnline = () => {
      this.station.hurry();
      update();
    };
    this.#reducedMotion.addEventListener('change', update, options);
    host.ownerDocument.defaultView?.addEventListener('online', onOnline, options);
  }
}
