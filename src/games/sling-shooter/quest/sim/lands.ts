// What each wave sends.
import type { FormationName } from './formations.js';
import type { BossVariant, EnemyVariant } from './types.js';

/** A formation, and a letter for each member, from the lowest or the hub. A capital wears a helmet. */
export type Squad = `${FormationName} ${string}`;

export const LETTERS: Record<string, EnemyVariant> = {
  s: 'sprout',
  b: 'bee',
  c: 'cactus',
  k: 'keg',
  h: 'hawk',
  p: 'penguin',
  o: 'snowball',
  g: 'ghost',
};

export interface Wave {
  /** How fast its enemies sink, on medium. */
  speed: number;
  squads: Squad[];
  boss?: BossVariant;
}

/** Four to a land. A boss calls its squads over and over. */
export const WAVES: Wave[] = [
  // The meadow: bees and helmets.
  { speed: 42, squads: ['rack ssssss', 'pendulum ssss', 'propeller ssss', 'rack ssssssssss'] },
  {
    speed: 64,
    squads: [
      'snake bbbbb',
      'vee sssss',
      'wheel sbbbbbb',
      'pendulum bbbb',
      'ranks ssssbbbb',
      'propeller bbbbb',
    ],
  },
  {
    speed: 80,
    squads: [
      'rack sSSsss',
      'vee SbbbS',
      'cross Sbbbbssss',
      'pendulum sSSS',
      'ranks SssSbbbb',
      'wheel bSsSsSs',
      'rack sssSSSbbbb',
    ],
  },
  { speed: 66, boss: 'queen', squads: ['rack bbb', 'vee bBbBb', 'ranks bBBb', 'vee BbbbB'] },

  // The canyon: kegs, and hawks that dive.
  {
    speed: 76,
    squads: [
      'wheel kcccccc',
      'rack cccckccccc',
      'pendulum ckCC',
      'ranks cccckCCk',
      'cross kccccCCCC',
      'vee kcCck',
      'wheel kCCCCCCC',
      'rack ccccCckCCk',
      'propeller ccckc',
      'ranks cCCckcck',
      'wheel kcCcCcC',
    ],
  },
  {
    speed: 82,
    squads: [
      'vee hhhhh',
      'ranks cccchkkh',
      'propeller hckch',
      'wheel khchchch',
      'snake cCcCc',
      'vee HhkhH',
      'cross cCCCChhhh',
      'rack CcckCkhhhh',
      'ranks cCCccccc',
      'wheel kCCCCCC',
      'pendulum hCCh',
      'rack cCCckchCCh',
    ],
  },
  {
    speed: 88,
    squads: [
      'ranks CccCckkchCCh',
      'propeller CCkCC',
      'vee HhHhH',
      'wheel kCcCcCcCc',
      'rack CCCckcHccH',
      'snake ChChC',
      'cross kCCCChhhh',
      'ranks CCCCcccchkkh',
      'vee hCCCh',
      'rack cCCCkCcccc',
      'propeller HCkCH',
      'cross kCCCCcccc',
      'ranks CkkCccccCCCC',
    ],
  },
  { speed: 78, boss: 'serpent', squads: ['vee hkh', 'rack CCC', 'vee hCHCh', 'wheel kCcCcC'] },

  // The peaks: snowballs that bowl on and on, and ghosts that fade.
  {
    speed: 90,
    squads: [
      'rack oppppppppp',
      'wheel oPpPpPpPp',
      'ranks pPPpPppPpppp',
      'pendulum oPPPP',
      'cross oPPPPpppp',
      'vee PPoPP',
      'rack oPPpppPPPP',
      'propeller PPoPP',
      'ranks PPPPppppPPPP',
      'wheel oPPPPPPPP',
      'snake pPpPp',
      'vee PpopP',
      'cross opppppppp',
      'rack oPPPPPpppp',
    ],
  },
  {
    speed: 96,
    squads: [
      'snake ggggg',
      'wheel ogggggggg',
      'ranks gggGPPPPgggg',
      'vee GgPgG',
      'cross PggggPPPP',
      'rack oggPPPgggg',
      'propeller GgogG',
      'ranks PggPGPPGpppp',
      'wheel GPgPgPgPg',
      'snake GPGPG',
      'rack GPPgggPPPP',
      'pendulum oGgG',
      'vee PgGgP',
      'cross oPPPPgggg',
      'ranks gPPgPggPgggg',
    ],
  },
  {
    speed: 102,
    squads: [
      'rack oPPgggPPPP',
      'vee HGPGH',
      'ranks PPPPGkkGPPPP',
      'cross oGGGGPPPP',
      'wheel kGPGPGPGP',
      'snake GHGHG',
      'ranks GGGGPPPPHggH',
      'propeller GPoPG',
      'rack PGGPkPHGGH',
      'cross GPPPPHHHH',
      'wheel oGGGGGGGG',
      'ranks PooPGGGGPPPP',
      'vee GHoHG',
      'wheel kPPPPPPPP',
      'rack oGGPkPGPPG',
    ],
  },
  { speed: 80, boss: 'owl', squads: ['vee hoh', 'vee HhH'] },
];
