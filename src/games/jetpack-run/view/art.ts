// The figures that both the title screen and a run show.
import { FLASH, spritesFrom } from '../../../kit/index.js';
import cave from '../art/cave.svg?drawings';

const sprite = spritesFrom(cave);

const pilotSprites = (mirrored: boolean) => ({
  body: sprite('pilot', { width: 60, color: 'pilot', mirrored, image: 'hero' }),
  hurt: sprite(['pilot', 'ouch'], { width: 60, color: 'pilot', mirrored, image: 'hero', wash: FLASH }),
  foot: sprite('foot', { width: 18, mirrored, partOf: 'hero' }),
});

const dragon = (face: string) =>
  sprite(['dragon', face], { width: 196, height: 108, color: 'dragon', image: 'dragon' });

export const FIGURES = {
  scenery: {
    pillar: sprite('pillar', { width: 130, height: 420 }),
    spire: sprite('spire', { width: 110, height: 142 }),
    crystal: sprite('crystal', { width: 80 }),
    rock: sprite('rock', { width: 124, height: 66, image: 'ground' }),
  },
  pilot: { right: pilotSprites(false), left: pilotSprites(true) },
  jet: sprite('flame', { width: 36, color: 'fire', image: 'jet' }),
  dragon: {
    wing: sprite('wing', { width: 116, partOf: 'dragon' }),
    grinning: dragon('grin'),
    roaring: dragon('roar'),
  },
};
