import type { Place } from '../places.js';

export const MINUTE = 60_000;

export const SKIES = [
  'clear',
  'mostly-clear',
  'partly-cloudy',
  'cloudy',
  'fog',
  'haze',
  'drizzle',
  'rain',
  'sleet',
  'snow',
  'thunderstorm',
  'wind',
  'unknown',
] as const;

export type Sky = (typeof SKIES)[number];

export interface Conditions {
  celsius: number;
  sky: Sky;
  night: boolean;
}

/** One weather service: how to ask it, and how to read what it says. */
export interface Provider {
  name: string;
  site: string;
  licence: { name: string; url: string };
  /** Whether one request can hold many places. */
  batches: boolean;
  endpoint(key: string): string;
  /** Parameters that are empty are left out. */
  query(places: Place[], key: string): Record<string, string>;
  /** One entry for each place that the reply holds. It is empty where there is no usable temperature. */
  read(body: unknown): (Conditions | undefined)[];
  /** When to ask again after a 429 with this explanation. */
  limitedUntil(explanation: string, now: number): number;
}

/** Anything beyond the records for Earth is a fault, such as kelvin from a proxy. Zero is a temperature. */
export const isTemperature = (value: unknown): value is number =>
  typeof value === 'number' && value > -100 && value < 70;

/** The value at a path in a reply of any shape. */
export const dig = (value: unknown, ...path: (string | number)[]): unknown =>
  path.reduce((inner, key) => (inner as Record<string, unknown> | null | undefined)?.[key], value);

export type SkyTable = [sky: Sky, codes: RegExp][];

export const skyOf = (table: SkyTable, code: unknown): Sky =>
  table.find(([, codes]) => typeof code === 'number' && codes.test(String(code)))?.[0] ?? 'unknown';
