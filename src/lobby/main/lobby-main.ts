// The lobby's main scene, which is downloaded when the player enters.
import { html, nothing } from 'lit';
import weatherIcons from '../art/weather.svg?markup';
import { whileConnected, type Host } from '../../element/base-element.js';
import type { ErrorReporter } from '../../element/events.js';
import type { FocusManager } from '../../element/focus.js';
import { GO_BACK } from '../../element/tags.js';
import { ignoreHeldKey } from '../../input/presses.js';
import type { SavedDocument } from '../../storage/saved-document.js';
import type { Store } from '../../storage/store.js';
import type { Translator } from '../../text/translator.js';
import { textButton } from '../buttons.js';
import carouselStyles from '../carousel/carousel.css?inline';
import { Carousel } from '../carousel/carousel.js';
import type { Configuration } from '../configuration.js';
import { idOf, nameOf, type Place } from '../places.js';
import { SCENE_FORMAT, withoutCards, type SceneState } from '../scene-state.js';
import cardStyles from '../weather/cards.css?inline';
import { Cards } from '../weather/cards.js';
import { WeatherMonitor } from '../weather/monitor.js';
import { BackButton } from './back-button.js';
import { GameRoom, roomStyles } from './game-room.js';
import sceneStyles from './lobby-main.css?inline';
import { Sound } from './sound.js';
import { reverseRemoval, reverseReset, UndoStack } from './undo.js';
import windowStyles from './windows.css?inline';
import { Windows } from './windows.js';

export { composeTune } from './tune.js';

export interface MainSceneOptions {
  host: Host;
  config(): Configuration;
  translator: Translator;
  store: Store;
  state: SavedDocument<SceneState>;
  errors: ErrorReporter;
  focus: FocusManager;
  onExit(): void;
}

/** The header, with the carousel and the weather or else a game, and the windows over them. */
export class MainScene {
  readonly styles = [sceneStyles, roomStyles, carouselStyles, cardStyles, windowStyles];
  readonly #options: MainSceneOptions;
  readonly #sound: Sound;
  readonly #weather: WeatherMonitor;
  readonly #cards: Cards;
  readonly #carousel: Carousel;
  readonly #room: GameRoom;
  readonly #windows: Windows;
  readonly #back: BackButton;
  readonly #steps: UndoStack;
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  #announcement = '';
  #wasVisible = true;

  constructor(options: MainSceneOptions, tune: Float32Array) {
    const { host, config, translator, store, state, errors, focus } = options;
    const reducedMotion = this.#reducedMotion;
    this.#options = options;
    this.#steps = new UndoStack(state);
    this.#sound = new Sound(state, store, tune);
    this.#weather = new WeatherMonitor({ config, store, errors, requestUpdate: () => host.requestUpdate() });
    this.#cards = new Cards({
      host,
      config,
      translator,
      state,
      reducedMotion,
      weather: this.#weather,
      focus,
      onRemove: (place) => this.#removeCard(place),
    });
    this.#room = new GameRoom({
      host,
      config,
      translator,
      errors,
      focus,
      isCovered: () => this.#windows.isOpen,
      onMute: (game, muted) => this.#sound.followMute(game, muted),
      onMusic: (isOn) => this.#sound.followMusic(isOn),
    });
    this.#carousel = new Carousel({
      host,
      translator,
      state,
      reducedMotion,
      tags: () => config().tags,
      bestOf: (tag) => this.#room.bests.of(tag),
      announce: (text) => this.#announce(text),
      onTurn: () => this.#sound.play('turn'),
      onChoose: (tag) => {
        this.#sound.play('open');
        void this.#room.open(tag);
      },
    });
    this.#windows = new Windows({
      host,
      config,
      translator,
      state,
      focus,
      onSwitch: (name) => this.#sound.toggle(name),
      onChange: () => {
        this.#sound.play('press');
        this.#room.game?.pause();
      },
    });
    this.#back = new BackButton(host, () => this.#goBack());
    whileConnected(host, (signal) => this.#watchWindow(signal));
  }

  get focusTarget(): HTMLElement | null | undefined {
    return (
      this.#windows.focusTarget ?? (this.#room.tag ? this.#room.focusTarget : this.#carousel.focusTarget)
    );
  }

  get isFocusInGame(): boolean {
    return this.#room.game?.matches(':focus-within') ?? false;
  }

  /** Closes the open window, or else the open game. Returns whether there was either. */
  stepBack(): boolean {
    if (this.#windows.isOpen) this.#windows.show('none');
    else if (this.#room.tag) this.#leaveGame();
    else return false;
    return true;
  }

  open(): void {
    this.#weather.reload();
    this.#room.bests.reload();
  }

  /** Gives back every resource. The music fades out by itself. */
  close(): void {
    this.#room.close();
    this.#carousel.release();
    this.#windows.withdrawQuestion();
    this.#windows.release();
    this.#steps.clear();
    this.#back.release();
    this.#weather.stop();
    this.#sound.stop();
    this.#announcement = '';
  }

  willUpdate(): void {
    this.#carousel.willUpdate();
    this.#room.willUpdate();
    if (!this.#room.tag) this.#windows.withdrawQuestion();
    if (this.#room.game) this.#sound.applyTo(this.#room.game);
  }

  render() {
    const { translator } = this.#options;
    const inGame = this.#room.tag !== undefined;
    const backButton = textButton('back', translator.text('lobby.back'), () => this.#leaveGame());
    return html`<div class="main ${inGame ? 'playing' : ''}" part="main">
      <div class="unseen" aria-hidden="true">${weatherIcons}</div>
      <div class="column" ?inert=${this.#windows.isOpen}>
        <div class="header" part="header">
          ${textButton('exit', translator.text('lobby.exit'), () => this.#askFirst(() => this.#exit()))}
          ${inGame ? backButton : this.#carousel.renderToggle()}
          ${textButton('settings', translator.text('lobby.settings'), () => this.#windows.show('settings'))}
        </div>
        ${inGame ? this.#room.render() : this.#renderHome()}
      </div>
      ${this.#windows.render()}
      <div class="unseen" role="status">${this.#announcement}</div>
    </div>`;
  }

  /** Brings all that is not markup in line with what has just been rendered. */
  updated(isVisible: boolean): void {
    const inGame = this.#room.tag !== undefined;
    const isCovered = this.#windows.isOpen;
    const isAtHome = isVisible && !inGame;
    // A game elsewhere on the page may have set a record meanwhile, and no storage event tells of that.
    if (isVisible && !this.#wasVisible) this.#rereadBests();
    this.#wasVisible = isVisible;
    if (this.#options.config().options.history) this.#back.hold();
    else this.#back.release();
    this.#room.updated();
    this.#carousel.updated({ isVisible, isInReach: isAtHome && !isCovered });
    if (!this.#options.host.isConnected) this.#weather.stop();
    this.#weather.watch(isAtHome ? this.#cards.shown : []);
    // A pause is silent, except in the settings, where the player needs to hear what the switch does.
    const isPaused = this.#room.game?.phase === 'paused' && this.#options.state.data.window === 'none';
    const givesWay = isPaused || (this.#room.game?.hasTune === true && !isCovered);
    if (isVisible) this.#sound.playMusic({ givesWay, inGame });
    else this.#sound.stop();
  }

  #renderHome() {
    const { translator } = this.#options;
    const undo = textButton('undo', translator.text('lobby.undo'), () => this.#undo());
    // A held Enter would go on to press each card or cabinet that took focus.
    return html`<div class="home" @keydown=${ignoreHeldKey}>
      ${this.#carousel.render()}${this.#cards.render()}
      <div class="footer">
        ${textButton('reset', translator.text('lobby.reset'), () => this.#resetWindow())}
        ${this.#steps.last ? undo : nothing}
      </div>
    </div>`;
  }

  /** Says something to a screen reader. */
  #announce(text: string): void {
    this.#announcement = text;
    this.#options.host.requestUpdate();
  }

  /** Leaves at once, unless that would end a run. */
  #askFirst(leave: () => void): void {
    const phase = this.#room.game?.phase;
    if (phase === 'playing' || phase === 'paused') this.#windows.ask(leave);
    else leave();
  }

  #leaveGame(): void {
    this.#askFirst(() => this.#room.leave());
  }

  #exit(): void {
    this.#carousel.saveCentre();
    this.#back.release(this.#options.onExit);
  }

  #goBack(): void {
    if (!this.stepBack()) this.#exit();
  }

  #removeCard(place: Place): void {
    const { state, translator } = this.#options;
    const id = idOf(place);
    const name = nameOf(place, translator);
    this.#steps.add({
      reverse: reverseRemoval(id),
      announcement: translator.text('weather.restored', { place: name }),
    });
    this.#cards.rearrange(() => state.amend((scene) => withoutCards(scene, [id])));
    this.#sound.play('remove');
    this.#announce(translator.text('weather.removed', { place: name }));
  }

  #resetWindow(): void {
    const { state, translator } = this.#options;
    const before = state.data;
    this.#cards.rearrange(() => {
      // The player has just been using the scene, and needs no introduction to it.
      state.change({ ...SCENE_FORMAT.initial, window: 'none' });
      if (JSON.stringify(state.data) === JSON.stringify(before)) return;
      this.#steps.add({ reverse: reverseReset(before), announcement: translator.text('lobby.reset-undone') });
    });
    this.#carousel.turnToSaved();
    this.#sound.play('reset');
    this.#announce(translator.text('lobby.was-reset'));
  }

  #undo(): void {
    const { state, focus } = this.#options;
    const step = this.#steps.last;
    if (!step) return;
    const { centre } = state.data;
    this.#cards.rearrange(() => {
      this.#steps.undo();
      if (state.data.centre !== centre) this.#carousel.turnToSaved();
      // The button is about to go. Its neighbour must not take focus, or one press too many would reset.
      if (!this.#steps.last) focus.land();
    });
    this.#sound.play('open');
    this.#announce(step.announcement);
  }

  #rereadBests(): void {
    this.#room.bests.reload();
    this.#options.host.requestUpdate();
  }

  /** Also from the opening scene and off screen, or what happened meanwhile would be missed. */
  #watchWindow(signal: AbortSignal): void {
    const { host } = this.#options;
    const view = host.ownerDocument.defaultView;
    const onOnline = () => {
      this.#weather.hurry();
      host.requestUpdate();
    };
    this.#reducedMotion.addEventListener('change', () => host.requestUpdate(), { signal });
    host.shadowRoot!.addEventListener(GO_BACK, () => this.stepBack(), { signal, capture: true });
    view?.addEventListener('online', onOnline, { signal });
    view?.addEventListener('storage', () => this.#rereadBests(), { signal });
  }
}
