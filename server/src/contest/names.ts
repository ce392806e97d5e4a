// What a player may be called on a public board.
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { Refusal } from '../http/refusal.js';

const LONGEST_NAME = 24;
/** A family emoji is one character of eleven code units. */
const MOST_CODE_UNITS = LONGEST_NAME * 11;

/** Controls, marks that turn the text around them, and accents stacked into the next row. */
const DISRUPTIVE = /[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]|\p{M}{6}/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Whatever stands between single letters, as in "a.b.c". */
const SPELLED_OUT = /(?<=(?<!\p{L})\p{L})\P{L}+(?=\p{L}(?!\p{L}))/gu;

/** People and places that hold an English swear word. */
const REAL_NAMES =
  `analia analía analise annalise anusha anushka anusorn cumali cumhur cumming dickinson dickson
  dikshit fagan fagner fagundes fukuda fukui fukuo fukushima fukuyama harshit negrón negron penistone pissarro
  pornchai porntip riddick semenov shittu siriporn supaporn vandyke`.split(/\s+/);

const characters = new Intl.Segmenter();
const { blacklistedTerms, whitelistedTerms = [] } = englishDataset.build();
const abuse = new RegExpMatcher({
  blacklistedTerms,
  whitelistedTerms: [...whitelistedTerms, ...REAL_NAMES],
  ...englishRecommendedTransformers,
});

/** Gives the name as it will be shown, or null for a blank one. */
export function readName(given: string): string | null {
  const refuse = (detail: string) => new Refusal('name', { detail });
  const spaced = given.replace(/\s+/g, ' ').trim();
  if (spaced.length > MOST_CODE_UNITS || [...characters.segment(spaced)].length > LONGEST_NAME) {
    throw refuse(`A name has at most ${LONGEST_NAME} characters.`);
  }
  const name = spaced.normalize();
  if (DISRUPTIVE.test(name)) throw refuse('The name has a character that cannot be shown.');

  const visible = name.replace(INVISIBLE, '').trim();
  const plain = visible.normalize('NFKC');
  if (abuse.hasMatch(plain) || abuse.hasMatch(plain.replace(SPELLED_OUT, ''))) {
    throw refuse('The name may give offence.');
  }
  return visible ? name : null;
}
