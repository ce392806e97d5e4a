import { html, nothing } from 'lit/html.js';
import { isShortcut } from '../../input/keyboard.js';
import type { GameTag } from '../catalogue.js';
import { ICONS, roundButton } from './buttons.js';
import { renderCabinet } from './cabinet.js';
import type { MainScene } from './main-scene.js';
import { Ring, wrap } from './ring.js';
import { followSwipe } from './swipe.js';

const SETTLE = { duration: 380, easing: 'cubic-bezier(.2,.8,.3,1)' };
const DRIFT = { duration: 1300, easing: 'ease-in-out' };
/** Before the ring moves on by itself, in milliseconds. It waits longer where the player left it. */
const REST = { own: 1400, player: 4000 };
/** The places that a swipe across the whole carousel turns it by. */
const SWIPE_REACH = 2.2;
const KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** The ring of cabinets: who may turn it, and where it comes to rest. */
export class Carousel {
  readonly #scene: MainScene;
  #ring?: Ring;
  #tags = '';
  #motion?: 'drifting' | 'settling';
  /** The position that it rests at, or is settling at. */
  #place = 0;
  /** The steps that it has taken by itself. */
  #drifted = 0;
  #rest = REST.own;
  #press?: AbortController;
  #dragged = false;

  constructor(scene: MainScene) {
    this.#scene = scene;
  }

  get focusTarget(): HTMLElement | undefined {
    return this.#ring?.cabinets[this.#centre];
  }

  get #count(): number {
    return this.#scene.lobby.config.tags.length;
  }

  get #centre(): number {
    return wrap(this.#place, this.#count);
  }

  /** Starts or stops the self-scrolling. `inReach` is whether the player can see and touch the ring. */
  follow(inReach: boolean): void {
    const { lobby, reducedMotion } = this.#scene;
    const box = lobby.find('.ring');
    if (!box) return this.forget();
    this.#ring ??= new Ring([...box.children] as HTMLElement[], this.#place);
    if (!inReach && this.#press) this.#settle(Math.round(this.#ring.position));
    // It keeps still under a keyboard's focus, so that Enter opens the game that was read out.
    const isHeld = !inReach || !!this.#press || !!box.querySelector(':focus-visible');
    const drifts = lobby.state.data.scrolling && !reducedMotion && !isHeld && this.#count > 1;
    if (drifts && !this.#motion) this.#drift(this.#ring);
    if (!drifts && this.#motion === 'drifting') this.#settle(Math.round(this.#ring.position));
  }

  /** Lets go of cabinets that are no longer shown. The next ones start where the scene was saved. */
  forget(): void {
    this.#stop();
    this.#ring?.put(this.#place);
    this.#ring = undefined;
    this.#drifted = 0;
  }

  /** Saves the cabinet that is nearest the centre. */
  remember(): void {
    const { config, state } = this.#scene.lobby;
    if (this.#ring)
      state.change({ centre: config.tags[wrap(Math.round(this.#ring.position), this.#count)]! });
  }

  rewind(): void {
    this.#drifted = 0;
    this.#settle(this.#nearestPlaceOf(0));
  }

  /** The button that stops the self-scrolling. It goes in the header, where it covers no cabinet. */
  renderToggle() {
    const { lobby, reducedMotion } = this.#scene;
    const name = lobby.state.data.scrolling ? 'stop' : 'start';
    return reducedMotion || this.#count < 2
      ? nothing
      : roundButton('scroll', ICONS[name], lobby.translator.text(`carousel.${name}`), this.#toggle);
  }

  render() {
    const { lobby } = this.#scene;
    const { config, state, translator, update } = lobby;
    if (this.#tags !== (this.#tags = config.tags.join())) this.forget();
    if (!this.#ring) this.#place = Math.max(0, config.tags.indexOf(state.data.centre as GameTag));
    const arrow = (name: 'previous' | 'next', step: number) =>
      roundButton(name, ICONS[name], translator.text(`carousel.${name}`), () => this.#step(step));
    return html`<div
      class="carousel"
      part="carousel"
      role="group"
      aria-label=${translator.text('carousel.label')}
      @keydown=${this.#onKey}
    >
      <div class="ring" @pointerdown=${this.#onPress} @focusin=${update} @focusout=${update}>
        ${config.tags.map((tag, index) => renderCabinet(this.#scene, tag, index === this.#centre, (event) => this.#choose(tag, event)))}
      </div>
      ${this.#count > 1 ? [arrow('previous', -1), arrow('next', 1)] : nothing}
    </div>`;
  }

  #choose(tag: GameTag, { detail }: MouseEvent): void {
    // A click from a key has no detail, and no drag before it.
    if (detail && this.#dragged) return;
    this.#scene.lobby.state.change({ centre: tag });
    this.#rest = REST.player;
    void this.#scene.room.open(tag);
  }

  /** A full turn one way, a step at a time, and then a full turn the other. */
  #drift(ring: Ring): void {
    const to = this.#place + (this.#drifted % (2 * this.#count) < this.#count ? 1 : -1);
    this.#motion = 'drifting';
    ring.turn(to, { ...DRIFT, delay: this.#rest }, () => {
      this.#place = to;
      this.#drifted++;
      this.#rest = REST.own;
      this.#arrive();
    });
  }

  #settle(place: number): void {
    const { lobby, reducedMotion } = this.#scene;
    this.#stop();
    this.#place = place;
    lobby.update();
    if (reducedMotion || !lobby.visible || this.#ring?.position === place) return this.#ring?.put(place);
    this.#motion = 'settling';
    this.#ring?.turn(place, SETTLE, this.#arrive);
  }

  readonly #arrive = (): void => {
    this.#motion = undefined;
    this.#scene.lobby.update();
  };

  #stop(): void {
    this.#press?.abort();
    this.#press = this.#motion = undefined;
  }

  /** Settles where the player wants it, and saves that. */
  #leaveAt(place: number): void {
    const { config, state } = this.#scene.lobby;
    this.#rest = REST.player;
    this.#settle(place);
    state.change({ centre: config.tags[this.#centre]! });
  }

  #nearestPlaceOf(index: number): number {
    return index + this.#count * Math.round((this.#ring!.position - index) / this.#count);
  }

  #step(by: number): void {
    const { lobby, sound } = this.#scene;
    this.#leaveAt((this.#motion === 'settling' ? this.#place : Math.round(this.#ring!.position)) + by);
    sound.play('turn');
    // A cabinet that has focus is read out as it takes it.
    if (!lobby.find('.cabinet:focus'))
      this.#scene.announce(lobby.translator.text(`cabinet.${lobby.state.data.centre}`));
  }

  readonly #toggle = (): void => {
    const { state } = this.#scene.lobby;
    this.remember();
    this.#rest = 0;
    state.change({ scrolling: !state.data.scrolling });
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    if (!Object.hasOwn(KEYS, event.key) || isShortcut(event)) return;
    event.preventDefault();
    const hadFocus = this.#scene.lobby.find('.cabinet:focus');
    this.#step(KEYS[event.key]!);
    if (hadFocus) this.focusTarget?.focus({ preventScroll: true });
  };

  readonly #onPress = (event: PointerEvent): void => {
    const { lobby, sound } = this.#scene;
    const ring = this.#ring!;
    if (event.button || !event.isPrimary || this.#count < 2) return;
    const start = ring.position;
    this.#stop();
    ring.put(start);
    this.#press = new AbortController();
    const listener = {
      move: (share: number) => ring.put(start - share * SWIPE_REACH),
      end: (dragged: boolean) => {
        this.#dragged = dragged;
        if (!dragged) return this.#settle(Math.round(start));
        this.#leaveAt(Math.round(ring.position));
        sound.play('turn');
      },
    };
    followSwipe(event, [lobby.find('.previous')!, lobby.find('.next')!], listener, this.#press.signal);
  };
}
