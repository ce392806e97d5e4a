import { html, nothing } from 'lit/html.js';
import { onClick } from '../../input/presses.js';
import { idOf, type Place } from '../places.js';
import type { Service } from '../weather/client.js';
import { renderCardFace } from './card-face.js';
import type { MainScene } from './main-scene.js';

const COLUMNS = [0, 1, 2];
const SLIDE = { duration: 320, easing: 'cubic-bezier(.3,1.2,.5,1)' };

/** The weather cards. Each belongs to one column, and a removal closes up that column alone. */
export class Cards {
  readonly #scene: MainScene;

  constructor(scene: MainScene) {
    this.#scene = scene;
  }

  get shown(): Place[] {
    return this.#places.filter((place) => this.#isShown(place));
  }

  get #places(): readonly Place[] {
    return this.#scene.lobby.config.options.places;
  }

  get #elements(): HTMLElement[] {
    return [...this.#scene.lobby.root.querySelectorAll<HTMLElement>('.card')];
  }

  /** Makes a change, then slides each card from where it was. One that is new pops in. */
  rearrange(change: () => void): void {
    const before = new Map(this.#elements.map((card) => [card, card.offsetTop]));
    change();
    this.#scene.lobby.renderNow();
    for (const card of this.#scene.reducedMotion ? [] : this.#elements) {
      const rise = (before.get(card) ?? 0) - card.offsetTop;
      if (!before.has(card)) card.animate({ scale: [0.5, 1], opacity: [0, 1] }, SLIDE);
      // Added to a slide that is still under way, so that quick removals do not jump.
      else if (rise)
        card.animate(
          { transform: [`translateY(${rise}px)`, 'translateY(0)'] },
          { ...SLIDE, composite: 'add' },
        );
    }
  }

  render() {
    const { lobby, station } = this.#scene;
    if (!station.service) return nothing;
    // A removed card leaves `nothing` in its place, so that the others keep their elements.
    const renderColumn = (column: number) =>
      html`<div class="cards">
        ${this.#places.map((place, index) => (index % COLUMNS.length === column && this.#isShown(place) ? this.#renderCard(place) : nothing))}
      </div>`;
    const rows = Math.ceil(this.#places.length / COLUMNS.length);
    return html`<div
        class="weather rows-${rows}"
        part="weather"
        role="group"
        aria-label=${lobby.translator.text('weather.label')}
      >
        ${COLUMNS.map(renderColumn)}
      </div>
      <span id="remove" hidden>${lobby.translator.text('weather.remove')}</span>
      ${this.#renderCredit(station.service)}`;
  }

  #isShown(place: Place): boolean {
    return !this.#scene.lobby.state.data.removed.includes(idOf(place));
  }

  #renderCard(place: Place) {
    const { lobby, station } = this.#scene;
    const report = station.report(place);
    const { reading } = report;
    return html`<button
      class="card ${reading?.sky ?? ''} ${reading?.night ? 'night' : ''}"
      part="weather-card"
      aria-describedby="remove"
      @keydown=${(event: KeyboardEvent) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      @click=${onClick(({ currentTarget }) => this.#remove(place, currentTarget as HTMLElement))}
    >
      ${renderCardFace(lobby, place, report)}
    </button>`;
  }

  #renderCredit({ provider: { site, licence } }: Service) {
    const { config, translator } = this.#scene.lobby;
    const link = (url: string, text: string) =>
      html`<a href=${url} target="_blank" rel="noopener">${text}</a>`;
    return html`<p class="credit" part="attribution">
      ${link(site, translator.text(`weather.${config.options.weatherProvider}`))}
      ${link(licence.url, translator.text('weather.licence', { licence: licence.name }))}
    </p>`;
  }

  #remove(place: Place, card: HTMLElement): void {
    const { lobby, sound } = this.#scene;
    const { state, translator } = lobby;
    const all = this.#elements;
    const index = all.indexOf(card);
    const heir = card.nextElementSibling ?? card.previousElementSibling ?? all[index + 1] ?? all[index - 1];
    ((heir as HTMLElement | undefined) ?? lobby.find('.reset'))?.focus({ preventScroll: true });
    this.rearrange(() => state.change({ removed: [...state.data.removed, idOf(place)] }));
    sound.play('remove');
    this.#scene.announce(translator.text('weather.removed', { place: place.name }));
  }
}
