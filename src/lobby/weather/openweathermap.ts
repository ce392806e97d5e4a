import { dig, isTemperature, MINUTE, skyOf, type Provider, type SkyTable } from './provider.js';

/** The first that matches counts. */
const CONDITION_IDS: SkyTable = [
  ['thunderstorm', /^2[0-3]\d$/],
  ['drizzle', /^3[0-2]\d$/],
  ['sleet', /^(511|61\d)$/],
  ['rain', /^5[0-3]\d$/],
  ['snow', /^6[02]\d$/],
  ['fog', /^7[04]1$/],
  ['wind', /^7[78]1$/],
  ['haze', /^7([1-6]1|62)$/],
  ['clear', /^800$/],
  ['mostly-clear', /^801$/],
  ['partly-cloudy', /^802$/],
  ['cloudy', /^80[34]$/],
];

export const openWeatherMap: Provider = {
  name: 'OpenWeatherMap',
  site: 'https://openweathermap.org/',
  licence: { name: 'ODbL', url: 'https://opendatacommons.org/licenses/odbl/' },
  batches: false,
  endpoint: () => 'https://api.openweathermap.org/data/2.5/weather',
  query: ([place], key) => ({
    lat: String(place!.latitude),
    lon: String(place!.longitude),
    units: 'metric',
    appid: key,
  }),
  read(body) {
    const celsius = dig(body, 'main', 'temp');
    // Of several conditions, the first is the main one.
    const [id, icon] = [dig(body, 'weather', 0, 'id'), dig(body, 'weather', 0, 'icon')];
    const night = typeof icon === 'string' && icon.endsWith('n');
    return [isTemperature(celsius) ? { celsius, sky: skyOf(CONDITION_IDS, id), night } : undefined];
  },
  limitedUntil: (_, now) => now + 10 * MINUTE,
};
