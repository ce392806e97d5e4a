import {
  dig,
  isTemperature,
  MINUTE,
  skyOf,
  type Conditions,
  type Provider,
  type SkyTable,
} from './provider.js';

const WMO_CODES: SkyTable = [
  ['clear', /^0$/],
  ['mostly-clear', /^1$/],
  ['partly-cloudy', /^2$/],
  ['cloudy', /^3$/],
  ['fog', /^4[58]$/],
  ['drizzle', /^5[135]$/],
  ['sleet', /^[56][67]$/],
  ['rain', /^(6[135]|8[012])$/],
  ['snow', /^(7[1357]|8[56])$/],
  // The codes for hail are also sent for any strong storm.
  ['thunderstorm', /^9[569]$/],
];

/** Its counters start again on the hour and at midnight UTC, by its own clock. It sends no Retry-After. */
const COUNTERS = [
  { name: 'Hourly', period: 60 * MINUTE, margin: 0, retry: MINUTE },
  { name: 'Daily', period: 1440 * MINUTE, margin: 5 * MINUTE, retry: 10 * MINUTE },
];

function readPlace(reply: unknown): Conditions | undefined {
  const current = (name: string) => dig(reply, 'current', name);
  const celsius = current('temperature_2m');
  if (isTemperature(celsius)) {
    return { celsius, sky: skyOf(WMO_CODES, current('weather_code')), night: current('is_day') === 0 };
  }
}

export const openMeteo: Provider = {
  name: 'Open-Meteo',
  site: 'https://open-meteo.com/',
  licence: { name: 'CC BY 4.0', url: 'https://creativecommons.org/licenses/by/4.0/' },
  // It refuses a sixth request at a time from one address.
  batches: true,
  endpoint: (key) => `https://${key ? 'customer-' : ''}api.open-meteo.com/v1/forecast`,
  query: (places, key) => ({
    latitude: places.map(({ latitude }) => latitude).join(),
    longitude: places.map(({ longitude }) => longitude).join(),
    current: 'temperature_2m,weather_code,is_day',
    apikey: key,
  }),
  // One place gives an object, and more give an array in the order asked.
  read: (body) => [body].flat().map(readPlace),
  limitedUntil(explanation, now) {
    const counter = COUNTERS.find(({ name }) => explanation.startsWith(name));
    if (!counter) return now + MINUTE;
    const { period, margin, retry } = counter;
    const elapsed = now % period;
    // So early in a period, the likely cause is that the service's clock has yet to end the last one.
    if (elapsed < period / 12) return now + retry;
    return now + Math.max(MINUTE, period - elapsed + margin);
  },
};
