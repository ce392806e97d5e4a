import { clamp, mix, type Random } from '../../../../kit/rules.js';
import { CITY, TANK, TARGET_SHARE } from './tuning.js';
import type { Building } from './types.js';

/**
 * Each city's lots, and the rows between its tallest roof and the first pass. A number is a height in storeys. After
 * it, `p` puts people on the roof, `l` a lair and `c` a crane, and `b` makes it a bunker. `T` is a fuel tank.
 */
const PLANS: [lots: string, headroom: number][] = [
  ['4 6 3 5', 2],
  ['7 4 6p 5', 1],
  ['6p 7 5 T 6', 1],
  ['7 5l 7 6p 6', 1],
  ['6p 5b 7 4b 7', 1],
  ['7 5 T 6p 7l', 1],
  ['6c 7 6p 5c 7', 1],
  ['8 7 5 3 6p', 1],
  ['6b 6l 7p 6l 6b', 1],
  ['7 T 7p T 7c', 1],
  ['7p 8 6b 7c 6p', 1],
  ['7l 6b 8 6b 7l', 0],
  ['7c 7p 7c 6b 8', 1],
  ['7b 8l T 7p 7b', 1],
  ['7p 7b 8l 7b 7p', 0],
  ['8l 7c 8 7c 8l', 1],
  ['7b 7p 8b T 7p', 0],
  ['8b 8l 8p 8l 8b', 0],
];

export const LAST_CITY = PLANS.length;

const ROOFS: Record<string, Building['roof']> = { p: 'people', l: 'lair', c: 'crane' };

/** How often a plain tower is a storey taller or shorter than its plan. */
const VARIETY = 0.4;

/** A pair of tuning values, as it stands in that city. */
export const inCity = ([first, last]: readonly [number, number], city: number): number =>
  mix(first, last, (city - 1) / (LAST_CITY - 1));

export const headroomOf = (city: number): number => PLANS[city - 1]![1];

function heightOf(word: string, tallest: number, random: Random): number {
  if (word === 'T') return TANK.storeys;
  const planned = parseInt(word);
  if (word.length > 1 || random() >= VARIETY) return planned;
  return clamp(planned + (random() < 0.5 ? -1 : 1), 1, tallest);
}

interface CityOptions {
  random: Random;
  targetScale: number;
  newId: () => number;
}

/** The seed may mirror a plan and vary its towers, which keeps every seed about as hard. */
export function buildCity(city: number, { random, targetScale, newId }: CityOptions): Building[] {
  const words = PLANS[city - 1]![0].split(' ');
  if (random() < 0.5) words.reverse();
  const tallest = Math.max(...words.map((word) => parseInt(word) || 0));
  const lotWidth = (CITY.right - CITY.left) / words.length;
  return words.map((word, lot) => ({
    id: newId(),
    lot,
    variant: word === 'T' ? 'tank' : word.endsWith('b') ? 'bunker' : 'tower',
    roof: ROOFS[word.slice(1)],
    x: CITY.left + (lot + 0.5) * lotWidth,
    width: lotWidth - CITY.gap,
    targetWidth: lotWidth * inCity(TARGET_SHARE, city) * targetScale,
    storeys: heightOf(word, tallest, random),
  }));
}
