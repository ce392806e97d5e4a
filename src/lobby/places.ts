import { isRecord } from '../core/replay.js';
import { refuse, type Setting } from '../core/setting-kinds.js';
import type { Translator } from '../text/translator.js';

export interface Place {
  name: string;
  /** Degrees north, from -90 to 90. */
  latitude: number;
  /** Degrees east, from -180 to 180. */
  longitude: number;
}

const MOST_PLACES = 9;
const EXAMPLE = 'Oslo: 59.91, 10.75; Lima: -12.05, -77.04';
const WORLD_CITIES =
  'London: 51.51, -0.13; New York: 40.71, -74.01; Tokyo: 35.68, 139.69; Cairo: 30.04, 31.24; São Paulo: -23.55, -46.63; ' +
  'Mumbai: 19.08, 72.88; Reykjavík: 64.15, -21.94; Nairobi: -1.29, 36.82; Sydney: -33.87, 151.21';

/** Names a spot on the globe. Places at the same spot share a reading. */
export const spotOf = ({ latitude, longitude }: Place): string => `${latitude},${longitude}`;

/** Names a card, so that a saved removal still means the same place after the host has changed the list. */
export const idOf = (place: Place): string => `${place.name}@${spotOf(place)}`;

function toDegrees(value: unknown, limit: number, noun: string): number {
  const digits = String(value).normalize('NFKC').replace('−', '-').trim();
  if (!/^[+-]?(\d+\.?\d*|\.\d+)$/.test(digits)) refuse(`has no number as ${noun}`);
  return Math.abs(+digits) > limit ? refuse(`has ${digits} as ${noun}, which is beyond ±${limit}`) : +digits;
}

function toPlace(name: unknown, latitude: unknown, longitude: unknown): Place {
  if (typeof name !== 'string' || !name.trim()) refuse('has a place with no name');
  return Object.freeze({
    name: name.trim(),
    latitude: toDegrees(latitude, 90, `the latitude of "${name.trim()}"`),
    longitude: toDegrees(longitude, 180, `the longitude of "${name.trim()}"`),
  });
}

function fromText(entry: string): Place {
  const colon = entry.lastIndexOf(':');
  if (colon < 0) refuse(`has no colon after the name in "${entry.trim()}"`);
  const [name, numbers] = [entry.slice(0, colon), entry.slice(colon + 1).split(',')];
  if (numbers.length !== 2) refuse(`needs two numbers with decimal points for "${name.trim()}"`);
  // Read as a name, this would put the second place's weather under the first one's name.
  if (/:\s*[-+−]?[\d.]+\s*,/.test(name)) refuse(`lacks a semicolon in "${entry.trim()}"`);
  return toPlace(name, numbers[0], numbers[1]);
}

function fromJson(json: string): Place[] {
  let list: unknown[];
  try {
    list = JSON.parse(json);
  } catch (error) {
    refuse(`is not JSON (${(error as Error).message})`);
  }
  return list.map((item) => {
    if (typeof item === 'string') return fromText(item);
    return isRecord(item)
      ? toPlace(item.name, item.latitude, item.longitude)
      : refuse('has an item that is no place');
  });
}

function parse(text: string): readonly Place[] {
  // An array that was set as the property arrives as JSON.
  const places = /^\[\s*[{"\]]/.test(text)
    ? fromJson(text)
    : text
        .split(/[;\n]/)
        .filter((entry) => entry.trim())
        .map(fromText);
  if (!places.length || places.length > MOST_PLACES) refuse(`has ${places.length} places`);
  const twice = places.find((place, index) => places.map(idOf).indexOf(idOf(place)) < index);
  return twice ? refuse(`has "${twice.name}" twice`) : Object.freeze(places);
}

const DEFAULT_PLACES = parse(WORLD_CITIES);

/** A host's own places are shown as written. Ours have messages, such as `place.sao-paulo`. */
export function nameOf(place: Place, translator: Translator): string {
  if (!DEFAULT_PLACES.includes(place)) return place.name;
  const plain = place.name.normalize('NFD').replace(/\p{M}/gu, '');
  return translator.text(`place.${plain.toLowerCase().replace(' ', '-')}`);
}

/** The type is spelled out, since the frameworks' types are made from its text. */
export const placeList = (): Setting<readonly { name: string; latitude: number; longitude: number }[]> => ({
  kind: 'text',
  fallback: DEFAULT_PLACES,
  accepts: `1 to ${MOST_PLACES} places, such as "${EXAMPLE}"`,
  parse,
});
