/** Chinese, Japanese and Korean letters are square, and so half as wide again as a bold Latin one. */
const SQUARE = /[\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}]/gu;

/** About how wide the longest of some words is, in Latin letters. Styles shrink a name by it, so that no word breaks. */
export const widestOf = (words: string[]): number =>
  Math.max(...words.map((word) => word.length + (word.match(SQUARE)?.length ?? 0) / 2));
