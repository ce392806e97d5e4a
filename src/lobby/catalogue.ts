// The games that a lobby can hold: each one whose folder has a cabinet.
import type { Games } from '../games/catalogue.js';
import type { Cabinet } from '../player/definition.js';

/** `keyof Games`, in a form that the compiler prints as the tags themselves: hosts have neither name. */
export type GameTag = `${{ [Tag in keyof Games]: Tag }[keyof Games]}`;

const CABINETS = import.meta.glob<Cabinet>('../games/*/cabinet.ts', { eager: true, import: 'default' });
const ENTRIES = import.meta.glob('../entries/games/*.ts');

export const GAME_TAGS = Object.keys(CABINETS).map((path) => path.split('/').at(-2) as GameTag);

export const isGameTag = (word: string): word is GameTag => GAME_TAGS.includes(word as GameTag);

export const cabinetOf = (tag: GameTag): Cabinet => CABINETS[`../games/${tag}/cabinet.ts`]!;

/** Importing a game's entry defines its tag. */
export const importGame = (tag: GameTag): Promise<unknown> => ENTRIES[`../entries/games/${tag}.ts`]!();
