/** The games that a lobby can hold. Importing an entry defines its tag. */
export const CATALOGUE = {
  'sling-shooter': (): Promise<unknown> => import('../entries/sling-shooter.js'),
  'whack-a-mole': (): Promise<unknown> => import('../entries/whack-a-mole.js'),
  'sky-bombardier': (): Promise<unknown> => import('../entries/sky-bombardier.js'),
  'jetpack-run': (): Promise<unknown> => import('../entries/jetpack-run.js'),
};

export type GameTag = keyof typeof CATALOGUE;

export const GAME_TAGS = Object.keys(CATALOGUE) as GameTag[];

export const isGameTag = (word: string): word is GameTag => Object.hasOwn(CATALOGUE, word);
