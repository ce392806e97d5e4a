// The figures that both the title screen and a run show.
import { spritesFrom, tableOf } from '../../../kit/index.js';
import helicopter from '../art/helicopter.svg?drawings';
import raid from '../art/raid.svg?drawings';
import type { MonsterVariant } from '../sim/types.js';

export const VARIANTS: MonsterVariant[] = ['bat', 'ghost', 'wasp'];

export const sprite = spritesFrom({ ...helicopter, ...raid });

export const FIGURES = {
  helicopter: sprite('body', { width: 80, height: 40, color: 'accent', image: 'hero' }),
  blades: sprite('blades', { width: 80, height: 40, partOf: 'hero' }),
  rotorBlur: sprite('blur', { width: 80, height: 40, partOf: 'hero' }),
  /** Two pictures of each, for the beat of its wings. */
  monsters: tableOf(VARIANTS, (variant) =>
    [0, 1].map((beat) =>
      sprite([`${variant}-${beat}`, variant], {
        width: 54,
        height: 46,
        color: variant,
        image: `monster-${variant}`,
      }),
    ),
  ),
};
