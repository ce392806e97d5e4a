import { html, nothing } from 'lit';
import type { Host } from '../../element/base-element.js';
import { focusOn } from '../../element/focus.js';
import { isShortcut, onClick } from '../../input/presses.js';
import type { SavedDocument } from '../../storage/saved-document.js';
import { widestOf } from '../../text/letters.js';
import type { Translator } from '../../text/translator.js';
import { ICONS, roundButton } from '../buttons.js';
import { cabinetOf, type GameTag } from '../catalogue.js';
import type { SceneState } from '../scene-state.js';
import { Ring, wrap } from './ring.js';
import { followSwipe } from './swipe.js';

const SETTLE = { duration: 380, easing: 'cubic-bezier(.2,.8,.3,1)' };
const DRIFT = { duration: 1300, easing: 'ease-in-out' };
/** Before the ring moves on by itself, in milliseconds. It waits longer where the player left it. */
const REST = { own: 1400, player: 4000 };
/** The places that a swipe across the whole carousel turns it by. */
const SWIPE_REACH = 2.2;
const KEY_STEPS = new Map([
  ['ArrowLeft', -1],
  ['ArrowRight', 1],
]);

export interface CarouselOptions {
  host: Host;
  translator: Translator;
  state: SavedDocument<SceneState>;
  reducedMotion: MediaQueryList;
  tags(): readonly GameTag[];
  bestOf(tag: GameTag): number;
  /** Says something to a screen reader. */
  announce(text: string): void;
  /** Called when the player has turned the ring. */
  onTurn(): void;
  onChoose(tag: GameTag): void;
}

/** The ring of cabinets: who may turn it, and where it comes to rest. */
export class Carousel {
  readonly #options: CarouselOptions;
  #ring?: Ring;
  /** The games that the ring was made for. */
  #ringTags = '';
  #motion?: 'drifting' | 'settling';
  /** The position that it rests at, or is settling at. */
  #place = 0;
  /** The steps that it has taken by itself. */
  #drifted = 0;
  #rest = REST.own;
  #press?: AbortController;
  #dragged = false;
  #isVisible = false;

  constructor(options: CarouselOptions) {
    this.#options = options;
  }

  get focusTarget(): HTMLElement | undefined {
    return this.#ring?.cabinets[this.#centre];
  }

  willUpdate(): void {
    const { tags } = this.#options;
    if (tags().join() !== this.#ringTags) this.release();
    this.#ringTags = tags().join();
    if (!this.#ring) this.#place = this.#savedPlace;
  }

  render() {
    const { host, translator, tags } = this.#options;
    const requestUpdate = () => host.requestUpdate();
    const arrow = (name: 'previous' | 'next', step: number) =>
      roundButton(name, ICONS[name], translator.text(`carousel.${name}`), () => this.#step(step));
    return html`<div
      class="carousel"
      part="carousel"
      role="group"
      aria-label=${translator.text('carousel.label')}
      @keydown=${this.#onKey}
    >
      <div
        class="ring"
        @pointerdown=${this.#onPress}
        @mousedown=${this.#keepPress}
        @touchstart=${this.#keepPress}
        @focusin=${requestUpdate}
        @focusout=${requestUpdate}
      >
        ${tags().map((tag, index) => this.#renderCabinet(tag, index === this.#centre))}
      </div>
      ${this.#count > 1 ? [arrow('previous', -1), arrow('next', 1)] : nothing}
    </div>`;
  }

  /** The button that stops the self-scrolling. It goes in the header, where it covers no cabinet. */
  renderToggle() {
    const { state, translator } = this.#options;
    if (!this.#canDrift) return nothing;
    const name = state.data.scrolling ? 'stop' : 'start';
    return roundButton('scroll', ICONS[name], translator.text(`carousel.${name}`), () => this.#toggle());
  }

  /** Starts or stops the self-scrolling. `isInReach` is whether the player can see and touch the ring. */
  updated({ isVisible, isInReach }: { isVisible: boolean; isInReach: boolean }): void {
    this.#isVisible = isVisible;
    const box = this.#find('.ring');
    if (!box) {
      this.release();
      return;
    }
    this.#ring ??= new Ring([...box.children] as HTMLElement[], this.#place);
    if (!isInReach && this.#press) this.#settle(this.#nearestPlace);
    // It keeps still under a keyboard's or a gamepad's focus, so that Enter opens the game that was read out.
    const isHeld = !isInReach || this.#press || box.querySelector(':focus-visible, [data-gamepad]');
    const drifts = this.#options.state.data.scrolling && this.#canDrift && !isHeld;
    if (drifts && !this.#motion) this.#drift(this.#ring);
    if (!drifts && this.#motion === 'drifting') this.#settle(this.#nearestPlace);
  }

  /** Lets go of cabinets that are no longer shown. The next ones start where the scene was saved. */
  release(): void {
    this.#stop();
    this.#ring?.put(this.#place);
    this.#ring = undefined;
    this.#drifted = 0;
  }

  /** Saves the cabinet that is nearest the centre. */
  saveCentre(): void {
    const { state, tags } = this.#options;
    if (this.#ring) state.change({ centre: tags()[wrap(this.#nearestPlace, this.#count)]! });
  }

  /** Turns the short way to the cabinet that the scene has saved. */
  turnToSaved(): void {
    const saved = this.#savedPlace;
    this.#drifted = 0;
    this.#settle(saved + this.#count * Math.round((this.#ring!.position - saved) / this.#count));
  }

  get #savedPlace(): number {
    const { tags, state } = this.#options;
    return Math.max(0, tags().indexOf(state.data.centre as GameTag));
  }

  get #count(): number {
    return this.#options.tags().length;
  }

  get #centre(): number {
    return wrap(this.#place, this.#count);
  }

  get #nearestPlace(): number {
    return Math.round(this.#ring!.position);
  }

  get #canDrift(): boolean {
    return !this.#options.reducedMotion.matches && this.#count > 1;
  }

  #find(selector: string): HTMLElement | null {
    return this.#options.host.shadowRoot!.querySelector(selector);
  }

  /** Only the cabinet in the centre is a stop for Tab. */
  #renderCabinet(tag: GameTag, isCentre: boolean) {
    const { translator, bestOf } = this.#options;
    const name = translator.text(`cabinet.${tag}`);
    return html`<button
      class="cabinet"
      part="cabinet"
      tabindex=${isCentre ? 0 : -1}
      aria-current=${isCentre}
      @click=${onClick((event) => this.#choose(tag, event))}
    >
      <svg viewBox="-70 0 140 180" aria-hidden="true">
        <use href="#screen-${tag}" />
        <use href="#cabinet" color=${cabinetOf(tag).color} />
      </svg>
      <b .style=${`--letters: ${widestOf(name.split(/[\s-]/))}`}>${`${name} `}</b>
      <span>${translator.text('carousel.best', { score: bestOf(tag) })}</span>
    </button>`;
  }

  #choose(tag: GameTag, { detail }: MouseEvent): void {
    // A click from a key has no detail, and no drag before it.
    if (detail && this.#dragged) return;
    this.#options.state.change({ centre: tag });
    this.#rest = REST.player;
    this.#options.onChoose(tag);
  }

  /** A full turn one way, a step at a time, and then a full turn the other. */
  #drift(ring: Ring): void {
    const isOutward = this.#drifted % (2 * this.#count) < this.#count;
    const to = this.#place + (isOutward ? 1 : -1);
    this.#motion = 'drifting';
    ring.turn(to, { ...DRIFT, delay: this.#rest }, () => {
      this.#place = to;
      this.#drifted++;
      this.#rest = REST.own;
      this.#arrive();
    });
  }

  #settle(place: number): void {
    const { host, reducedMotion } = this.#options;
    this.#stop();
    this.#place = place;
    host.requestUpdate();
    if (reducedMotion.matches || !this.#isVisible || this.#ring?.position === place) {
      this.#ring?.put(place);
      return;
    }
    this.#motion = 'settling';
    this.#ring?.turn(place, SETTLE, () => this.#arrive());
  }

  #arrive(): void {
    this.#motion = undefined;
    this.#options.host.requestUpdate();
  }

  #stop(): void {
    this.#press?.abort();
    this.#press = undefined;
    this.#motion = undefined;
  }

  /** Settles where the player has turned it, and saves that. */
  #leaveAt(place: number): void {
    const { state, tags, onTurn } = this.#options;
    this.#rest = REST.player;
    this.#settle(place);
    state.change({ centre: tags()[this.#centre]! });
    onTurn();
  }

  #step(by: number): void {
    const { state, translator, announce } = this.#options;
    this.#leaveAt((this.#motion === 'settling' ? this.#place : this.#nearestPlace) + by);
    // A cabinet that has focus is read out as it takes it.
    if (!this.#find('.cabinet:focus')) announce(translator.text(`cabinet.${state.data.centre}`));
  }

  #toggle(): void {
    const { state } = this.#options;
    this.saveCentre();
    this.#rest = 0;
    state.change({ scrolling: !state.data.scrolling });
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const step = KEY_STEPS.get(event.key);
    if (!step || isShortcut(event)) return;
    event.preventDefault();
    const hadFocus = this.#find('.cabinet:focus');
    this.#step(this.#options.translator.direction === 'rtl' ? -step : step);
    if (hadFocus) focusOn(this.focusTarget);
  };

  /** A slider or a slide deck around the lobby must not follow the same swipe. Being passive, it holds up no scroll. */
  readonly #keepPress = {
    passive: true,
    handleEvent: (event: Event): void => {
      if (this.#press) event.stopPropagation();
    },
  };

  readonly #onPress = (event: PointerEvent): void => {
    if (event.button || !event.isPrimary || this.#count < 2) return;
    const ring = this.#ring!;
    const start = ring.position;
    this.#stop();
    ring.put(start);
    this.#press = new AbortController();
    event.stopPropagation();
    const listener = {
      move: (share: number) => ring.put(start - share * SWIPE_REACH),
      end: (dragged: boolean) => {
        this.#dragged = dragged;
        if (dragged) this.#leaveAt(this.#nearestPlace);
        else this.#settle(Math.round(start));
      },
    };
    followSwipe(event, [this.#find('.previous')!, this.#find('.next')!], listener, this.#press.signal);
  };
}
