/** The members of a union. One in brackets, as an array's items are, stays whole. */
export const membersOf = (type) => type.split(/ \| (?![^(]*\))/);

/** What an attribute's property accepts, given the type that it reads as: that, its text, or nothing. */
export function writeType(name, readType) {
  // A keyword's text is the keyword, so a misspelt one is caught.
  const text = readType.startsWith("'") ? [] : ['string'];
  const id = name === 'seed' ? ['number'] : [];
  return [...new Set([...membersOf(readType), ...text, ...id, 'null', 'undefined'])].join(' | ');
}
