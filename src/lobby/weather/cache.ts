import { isRecord } from '../../core/replay.js';
import type { StoredFormat } from '../../storage/format.js';
import { isTemperature, SKIES, type Conditions, type Sky } from './provider.js';

export interface Reading extends Conditions {
  /** When it arrived, in milliseconds since 1970. */
  at: number;
}

export interface WeatherCache {
  /** Names the service that the rest came from, so that nothing is shown under another's credit. */
  source: string;
  /** By spot. */
  readings: Record<string, Reading>;
  /** After a 429, when to ask again. It is stored so that a reload does not ask sooner. */
  limitedUntil: number;
}

const isReading = (value: unknown) =>
  isRecord(value) &&
  isTemperature(value.celsius) &&
  SKIES.includes(value.sky as Sky) &&
  typeof value.night === 'boolean' &&
  Number.isFinite(value.at);

/** A document of its own, so that damage to it or to the scene costs nothing of the other. */
export const WEATHER_FORMAT: StoredFormat<WeatherCache> = {
  name: 'arcade-lobby-weather',
  migrations: [],
  initial: { source: '', readings: {}, limitedUntil: 0 },
  read({ source, readings, limitedUntil }) {
    const hasReadings = isRecord(readings) && Object.values(readings).every(isReading);
    const isValid = typeof source === 'string' && hasReadings && Number.isFinite(limitedUntil);
    return isValid ? ({ source, readings, limitedUntil } as WeatherCache) : undefined;
  },
};
