import type { ErrorReporter } from '../../element/events.js';
import { SavedDocument } from '../../storage/saved-document.js';
import type { Store } from '../../storage/store.js';
import type { Configuration } from '../configuration.js';
import { spotOf, type Place } from '../places.js';
import { WEATHER_FORMAT, type Reading, type WeatherCache } from './cache.js';
import { askWeather, type Answer, type Service } from './client.js';
import { openMeteo } from './open-meteo.js';
import { openWeatherMap } from './openweathermap.js';
import { MINUTE } from './provider.js';

const PROVIDERS = { 'open-meteo': openMeteo, openweathermap: openWeatherMap, none: undefined };
/** How long a reading is good for. */
const KEEP = 10 * MINUTE;
const LONGEST_LIMIT = 24 * 60 * MINUTE;

/** What a card can say of a place. */
export interface Report {
  reading?: Reading;
  /** The reading's age in minutes, once it is out of date. It cannot be told if the clock has gone back. */
  age?: number | 'unknown';
  /** Whether a first reading is still on its way. */
  pending: boolean;
}

export interface MonitorOptions {
  config(): Configuration;
  store: Store;
  errors: ErrorReporter;
  requestUpdate(): void;
}

/** Keeps the cards' readings current, and decides when a service may be asked. */
export class WeatherMonitor {
  readonly #options: MonitorOptions;
  readonly #saved: SavedDocument<WeatherCache>;
  /** By spot, the failures in a row and when to try again. */
  readonly #setbacks = new Map<string, { count: number; retryAt: number }>();
  #asking?: AbortController;
  #timer?: number;
  #watched = '';

  constructor(options: MonitorOptions) {
    this.#options = options;
    this.#saved = new SavedDocument(options.store, WEATHER_FORMAT, options.requestUpdate);
  }

  get service(): Service | undefined {
    const { weatherProvider, weatherKey: key, weatherEndpoint: endpoint } = this.#options.config().options;
    const provider = PROVIDERS[weatherProvider];
    return provider && { provider, key, endpoint };
  }

  report(place: Place): Report {
    const reading = this.#cache.readings[spotOf(place)];
    const failing = this.#setbacks.has(spotOf(place)) || this.#limitedUntil > Date.now() || this.#isBlocked;
    const age = reading ? Date.now() - reading.at : 0;
    // The extra minute keeps an ordinary refresh from flashing every card's age.
    const isOld = age >= KEEP + (failing ? 0 : MINUTE);
    const minutes = isOld ? Math.floor(age / MINUTE) : undefined;
    return { reading, age: age < 0 ? 'unknown' : minutes, pending: !reading && !failing };
  }

  /** Asks for whichever of the places on screen are due, or else waits until one is. */
  watch(shown: readonly Place[]): void {
    const { service } = this;
    const { requestUpdate, config } = this.#options;
    clearTimeout(this.#timer);
    const watched = this.#source + config().options.weatherKey;
    if (this.#watched !== watched) {
      this.#watched = watched;
      this.stop();
      this.#setbacks.clear();
      requestUpdate();
    }
    if (!service || !shown.length || this.#asking || this.#isBlocked) return;
    const due = shown.filter((place) => this.#dueAt(place) <= Date.now());
    if (due.length) {
      void this.#ask(service, due);
      return;
    }
    const wait = Math.min(...shown.map((place) => this.#dueAt(place))) - Date.now();
    // At least each minute, since ages move on, and a timer stands still while a device sleeps.
    this.#timer = setTimeout(requestUpdate, Math.min(wait, MINUTE));
  }

  /** Takes up whatever another tab has learnt. */
  reload(): void {
    this.#saved.reload();
  }

  /** The network is back, so there is no reason to wait out a failure. */
  hurry(): void {
    for (const setback of this.#setbacks.values()) setback.retryAt = 0;
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#asking?.abort();
    this.#asking = undefined;
  }

  get #isBlocked(): boolean {
    return this.#options.config().weatherObstacle !== undefined;
  }

  /** Without the key itself, since this is stored. */
  get #source(): string {
    const { service } = this;
    if (!service) return '';
    const { provider, endpoint, key } = service;
    return endpoint ? `${provider.name} at ${endpoint}` : provider.endpoint(key);
  }

  get #cache(): WeatherCache {
    const { data } = this.#saved;
    return data.source === this.#source ? data : WEATHER_FORMAT.initial;
  }

  /** A limit that ends further off than any can was noted by a clock that has since been put back. */
  get #limitedUntil(): number {
    const { limitedUntil } = this.#cache;
    return limitedUntil > Date.now() + LONGEST_LIMIT ? 0 : limitedUntil;
  }

  #dueAt(place: Place): number {
    const at = this.#cache.readings[spotOf(place)]?.at ?? Infinity;
    const retryAt = this.#setbacks.get(spotOf(place))?.retryAt ?? 0;
    // No wait is longer than this, unless the clock has been put back.
    const waits = [at + KEEP, retryAt].filter((time) => time <= Date.now() + KEEP);
    return Math.max(...waits, this.#limitedUntil);
  }

  async #ask(service: Service, places: Place[]): Promise<void> {
    const asking = new AbortController();
    this.#asking = asking;
    const answers = await askWeather(service, places, asking);
    if (this.#asking !== asking) return;
    this.#asking = undefined;
    this.#note(answers);
    const failed = answers.filter(({ failure }) => failure);
    if (!failed.length) return;
    const reasons = [...new Set(failed.map(({ failure }) => failure!.reason))].join(', and ');
    const names = failed.map(({ place }) => place.name).join(', ');
    this.#options.errors.fail({
      kind: 'weather',
      message: `${service.provider.name} ${reasons}. There is no new weather for ${names}.`,
    });
  }

  #note(answers: Answer[]): void {
    const now = Date.now();
    const spots = this.#options.config().options.places.map(spotOf);
    const readings = Object.fromEntries(
      Object.entries(this.#cache.readings).filter(([spot]) => spots.includes(spot)),
    );
    let limitedUntil = 0;
    for (const { place, conditions, failure } of answers) {
      const spot = spotOf(place);
      if (conditions) {
        readings[spot] = { ...conditions, at: now };
        this.#setbacks.delete(spot);
        continue;
      }
      const count = this.#setbacks.get(spot)?.count ?? 0;
      const wait = failure?.passing ? Math.min(MINUTE * 2 ** count, KEEP) : KEEP;
      this.#setbacks.set(spot, { count: count + 1, retryAt: now + wait });
      limitedUntil = Math.min(Math.max(limitedUntil, failure?.limitedUntil ?? 0), now + LONGEST_LIMIT);
    }
    this.#saved.change({ source: this.#source, readings, limitedUntil });
  }
}
