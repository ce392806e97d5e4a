import { html, nothing } from 'lit';
import type { Host } from '../../element/base-element.js';
import { focusOn, type FocusManager } from '../../element/focus.js';
import { onClick } from '../../input/presses.js';
import type { SavedDocument } from '../../storage/saved-document.js';
import { widestOf } from '../../text/letters.js';
import type { Translator } from '../../text/translator.js';
import type { LobbyOptions } from '../attributes.js';
import type { Configuration } from '../configuration.js';
import { idOf, nameOf, type Place } from '../places.js';
import type { SceneState } from '../scene-state.js';
import type { Service } from './client.js';
import type { Report, WeatherMonitor } from './monitor.js';

const COLUMNS = [0, 1, 2];
/** A word with more letters than this reads better on two lines than shrunk. */
const LONGEST_UNBROKEN = 15;
const SLIDE = { duration: 320, easing: 'cubic-bezier(.3,1.2,.5,1)' };

export interface CardsOptions {
  host: Host;
  config(): Configuration;
  translator: Translator;
  state: SavedDocument<SceneState>;
  reducedMotion: MediaQueryList;
  weather: WeatherMonitor;
  focus: FocusManager;
  /** Called when the player has pressed a card, and focus has moved off it. */
  onRemove(place: Place): void;
}

function ageText(translator: Translator, minutes: number | 'unknown'): string {
  if (minutes === 'unknown') return translator.text('weather.age-unknown');
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return translator.text('weather.days-old', { count: Math.floor(hours / 24) });
  if (hours >= 1) return translator.text('weather.hours-old', { count: hours });
  return translator.text('weather.minutes-old', { count: minutes });
}

/** The styles shrink it until its longest word fits a line. A style property passes a policy that an attribute would not. */
function renderName(translator: Translator, place: Place) {
  const name = nameOf(place, translator);
  const longest = widestOf(name.split(/[\s-]/));
  const letters = longest > LONGEST_UNBROKEN ? longest / 2 : longest;
  return html`<b dir="auto" .style=${`--letters: ${letters}`}>${`${name} `}</b>`;
}

/** What a card says after its name. The spaces after its texts keep them apart in its accessible name. */
function renderReport(
  translator: Translator,
  { reading, age, pending }: Report,
  unit: LobbyOptions['units'],
) {
  if (!reading) {
    return html`<small>${translator.text(pending ? 'weather.loading' : 'weather.unavailable')}</small>`;
  }
  const { celsius, sky, night } = reading;
  // Adding zero turns the -0 of a slight frost into 0.
  const degrees = Math.round(unit === 'celsius' ? celsius : celsius * 1.8 + 32) + 0;
  const hasMoon = night && /clear|partly/.test(sky);
  return html`<svg viewBox="-24 -24 48 48" role="img" aria-label=${translator.text(`sky.${sky}`)}>
      <use href="#${sky}${hasMoon ? '-night' : ''}" />
    </svg>
    <span dir=${translator.direction ?? 'ltr'}
      >${`${translator.number(degrees, { style: 'unit', unit })} `}</span
    >
    ${age ? html`<em>${ageText(translator, age)}</em>` : nothing}`;
}

/** The weather cards. Each belongs to one column, and a removal closes up that column alone. */
export class Cards {
  readonly #options: CardsOptions;

  constructor(options: CardsOptions) {
    this.#options = options;
  }

  get shown(): Place[] {
    return this.#places.filter((place) => this.#isShown(place));
  }

  /** Makes a change, then slides each card from where it was. One that is new pops in. */
  rearrange(change: () => void): void {
    const { focus, reducedMotion } = this.#options;
    const before = new Map(this.#elements.map((card) => [card, card.offsetTop]));
    change();
    focus.showScreen(false);
    if (reducedMotion.matches) return;
    for (const card of this.#elements) {
      const from = before.get(card);
      if (from === undefined) {
        card.animate({ scale: [0.5, 1], opacity: [0, 1] }, SLIDE);
      } else if (from !== card.offsetTop) {
        const transform = [`translateY(${from - card.offsetTop}px)`, 'translateY(0)'];
        // Added to a slide that is still under way, so that quick removals do not jump.
        card.animate({ transform }, { ...SLIDE, composite: 'add' });
      }
    }
  }

  render() {
    const { translator, weather } = this.#options;
    if (!weather.service) return nothing;
    const rows = Math.ceil(this.#places.length / COLUMNS.length);
    const label = translator.text('weather.label');
    return html`<div class="board rows-${rows}">
        <div class="sizer">
          ${this.#places.map((place) => html`<div>${renderName(translator, place)}</div>`)}
        </div>
        <div class="weather" part="weather" role="group" aria-label=${label}>
          ${COLUMNS.map((column) => this.#renderColumn(column))}
        </div>
      </div>
      <span id="remove" hidden>${translator.text('weather.remove')}</span>
      ${this.#renderCredit(weather.service)}`;
  }

  get #places(): readonly Place[] {
    return this.#options.config().options.places;
  }

  get #elements(): HTMLElement[] {
    return [...this.#options.host.shadowRoot!.querySelectorAll<HTMLElement>('.card')];
  }

  #isShown(place: Place): boolean {
    return !this.#options.state.data.removed.includes(idOf(place));
  }

  #renderColumn(column: number) {
    // A removed card leaves `nothing` in its place, so that the others keep their elements.
    const cards = this.#places
      .filter((_, index) => index % COLUMNS.length === column)
      .map((place) => (this.#isShown(place) ? this.#renderCard(place) : nothing));
    return html`<div class="cards">${cards}</div>`;
  }

  #renderCard(place: Place) {
    const { config, translator, weather } = this.#options;
    const report = weather.report(place);
    const { reading } = report;
    return html`<button
      class="card ${reading?.sky ?? ''} ${reading?.night ? 'night' : ''}"
      part="weather-card"
      aria-describedby="remove"
      @click=${onClick(({ currentTarget }) => this.#remove(place, currentTarget as HTMLElement))}
    >
      ${renderName(translator, place)}${renderReport(translator, report, config().options.units)}
    </button>`;
  }

  #renderCredit({ provider: { site, licence } }: Service) {
    const { config, translator } = this.#options;
    const link = (url: string, content: unknown) =>
      html`<a href=${url} target="_blank" rel="noopener">${content}</a>`;
    const credit = translator.text(`weather.${config().options.weatherProvider}`);
    return html`<p class="credit" part="attribution">
      ${link(site, html`<slot name="weather-logo"></slot>${credit}`)}
      ${link(licence.url, translator.text('weather.licence', { licence: licence.name }))}
    </p>`;
  }

  #remove(place: Place, card: HTMLElement): void {
    const { host, onRemove } = this.#options;
    const all = this.#elements;
    const index = all.indexOf(card);
    const neighbour =
      card.nextElementSibling ?? card.previousElementSibling ?? all[index + 1] ?? all[index - 1];
    focusOn((neighbour ?? host.shadowRoot!.querySelector('.reset')) as HTMLElement | null);
    onRemove(place);
  }
}
