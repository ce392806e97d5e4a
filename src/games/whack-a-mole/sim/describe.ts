import type { Garden } from './garden.js';
import { emptyScene, HOLES } from './layout.js';
import type { MoleEntity, MoleScene } from './types.js';

/** A plain copy of the garden, for a snapshot. */
export function describeGarden(garden: Garden): MoleScene {
  const entities = HOLES.flatMap((centre, hole): MoleEntity | [] => {
    const mole = garden.moleAt(hole);
    if (!mole) return [];
    const { id, variant, hitsLeft } = mole;
    return { id, kind: 'mole', ...centre, vx: 0, vy: 0, variant, hole, hitsLeft };
  });
  return { ...emptyScene(), stunned: garden.stunned, entities };
}
