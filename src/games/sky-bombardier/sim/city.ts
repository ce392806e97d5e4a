import { between, range, type Random } from '../../../kit/rules.js';
import { clearanceOf, inCity } from './layout.js';
import { BOMB, CITY } from './tuning.js';
import type { Building } from './types.js';

/** A skyline of plots of uneven width. Its buildings take the ids from 1. */
export function buildCity(city: number, random: Random): Building[] {
  const shares = range(Math.round(inCity(CITY.buildings, city))).map(() => between(random, 1, 1.3));
  const unit = (CITY.right - CITY.left) / shares.reduce((sum, share) => sum + share);
  let edge = CITY.left;
  return shares.map((share, index) => {
    const plot = share * unit;
    const blocks = Math.round(between(random, inCity(CITY.lowest, city), inCity(CITY.highest, city)));
    edge += plot;
    return {
      id: index + 1,
      x: Math.round(edge - plot / 2),
      width: Math.round(plot - CITY.gap),
      blocks,
      built: blocks,
    };
  });
}

/** The fewest bombs for each pass from this one on that keep every roof below the helicopter, if all of them hit. */
export function bombsNeeded(buildings: Building[], pass: number): number {
  let needed = 0;
  for (let passes = 1; clearanceOf(pass + passes) >= 0; passes++) {
    const tooTall = ({ blocks }: Building) => Math.max(0, blocks - clearanceOf(pass + passes));
    const hits = buildings.reduce((sum, building) => sum + Math.ceil(tooTall(building) / BOMB.blocks), 0);
    needed = Math.max(needed, Math.ceil(hits / passes));
  }
  // The cap keeps a wasteful player from being bailed out without end.
  return Math.min(needed, Math.floor(buildings.length * 0.45));
}
