import { weatherObstacle } from '../findings.js';
import type { Lobby } from '../lobby.js';
import { spotOf, type Place } from '../places.js';
import { Saved } from '../saved.js';
import { WEATHER_CACHE, type Reading, type WeatherCache } from './cache.js';
import { askWeather, type Answer, type Service } from './client.js';
import { openMeteo } from './open-meteo.js';
import { openWeatherMap } from './openweathermap.js';
import { MINUTE } from './provider.js';

const PROVIDERS = { 'open-meteo': openMeteo, openweathermap: openWeatherMap, none: undefined };
const KEEP = 10 * MINUTE;
const LONGEST_LIMIT = 24 * 60 * MINUTE;

/** What a card can say of a place. */
export interface Report {
  reading?: Reading;
  /** The reading's age in minutes, once it is out of date. */
  age?: number;
  /** Whether a first reading is still on its way. */
  pending: boolean;
}

/** Keeps the cards' readings current, and decides when a service may be asked. */
export class Station {
  readonly saved: Saved<WeatherCache>;
  readonly #lobby: Lobby;
  /** By spot, the failures in a row and when to try again. */
  readonly #setbacks = new Map<string, { count: number; retryAt: number }>();
  #asking?: AbortController;
  #timer?: number;
  #followed = '';

  constructor(lobby: Lobby) {
    this.#lobby = lobby;
    this.saved = new Saved(lobby, WEATHER_CACHE);
  }

  get service(): Service | undefined {
    const { weatherProvider, weatherKey: key, weatherEndpoint: endpoint } = this.#lobby.config.options;
    const provider = PROVIDERS[weatherProvider];
    return provider && { provider, key, endpoint };
  }

  report(place: Place): Report {
    const reading = this.#cache.readings[spotOf(place)];
    const failing =
      this.#setbacks.has(spotOf(place)) || this.#limitedUntil > Date.now() || !!weatherObstacle(this.#lobby);
    const age = reading ? Date.now() - reading.at : 0;
    // The extra minute keeps an ordinary refresh from flashing every card's age.
    const isOld = age >= KEEP + (failing ? 0 : MINUTE);
    return { reading, age: isOld ? Math.floor(age / MINUTE) : undefined, pending: !reading && !failing };
  }

  /** Asks for whichever of the places on screen are due, or else waits until one is. */
  follow(shown: readonly Place[]): void {
    const { service } = this;
    const { update, config } = this.#lobby;
    clearTimeout(this.#timer);
    const followed = this.#source + config.options.weatherKey;
    if (this.#followed !== followed) {
      this.#followed = followed;
      this.stop();
      this.#setbacks.clear();
      update();
    }
    if (!service || !shown.length || this.#asking || weatherObstacle(this.#lobby)) return;
    const due = shown.filter((place) => this.#dueAt(place) <= Date.now());
    if (due.length) return void this.#ask(service, due);
    const wait = Math.min(...shown.map((place) => this.#dueAt(place))) - Date.now();
    // At least each minute, since ages move on, and a timer stands still while a device sleeps.
    this.#timer = setTimeout(update, Math.min(wait, MINUTE));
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

  /** Without the key itself, since this is stored. */
  get #source(): string {
    const { service } = this;
    return service
      ? service.endpoint
        ? `${service.provider.name} at ${service.endpoint}`
        : service.provider.endpoint(service.key)
      : '';
  }

  get #cache(): WeatherCache {
    const { data } = this.saved;
    return data.source === this.#source ? data : WEATHER_CACHE.original;
  }

  /** A limit that ends further off than any can was noted by a clock that has since been put back. */
  get #limitedUntil(): number {
    const { limitedUntil } = this.#cache;
    return limitedUntil > Date.now() + LONGEST_LIMIT ? 0 : limitedUntil;
  }

  #dueAt(place: Place): number {
    const at = this.#cache.readings[spotOf(place)]?.at ?? Infinity;
    const retryAt = this.#setbacks.get(spotOf(place))?.retryAt ?? 0;
    return Math.max(at > Date.now() ? 0 : at + KEEP, retryAt, this.#limitedUntil);
  }

  async #ask(service: Service, places: Place[]): Promise<void> {
    const asking = (this.#asking = new AbortController());
    const answers = await askWeather(service, places, asking);
    if (this.#asking !== asking) return;
    this.#asking = undefined;
    this.#note(answers);
    const failed = answers.filter(({ failure }) => failure);
    if (!failed.length) return;
    const reasons = [...new Set(failed.map(({ failure }) => failure!.reason))].join(', and ');
    const names = failed.map(({ place }) => place.name).join(', ');
    this.#lobby.fail({
      kind: 'weather',
      message: `${service.provider.name} ${reasons}. There is no new weather for ${names}.`,
    });
  }

  #note(answers: Answer[]): void {
    const now = Date.now();
    const spots = this.#lobby.config.options.places.map(spotOf);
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
    this.saved.change({ source: this.#source, readings, limitedUntil });
  }
}
