import type { Diagnostic } from './diagnostics.js';

/** Whether that many insertions, deletions, replacements or swaps turn one word into the other. */
function isWithin(a: string, b: string, edits: number): boolean {
  if (a === b) return true;
  if (a[0] === b[0]) return isWithin(a.slice(1), b.slice(1), edits);
  const deleted = a.slice(1);
  const inserted = b.charAt(0) + a;
  const replaced = b.charAt(0) + a.slice(1);
  const swapped = a.charAt(1) + a.charAt(0) + a.slice(2);
  return edits > 0 && [deleted, inserted, replaced, swapped].some((edited) => isWithin(edited, b, edits - 1));
}

/** A warning for each of the names that is nearly, but not quite, a known one. */
export function misspellings(noun: string, names: string[], known: string[]): Diagnostic[] {
  const bare = (word: string) => word.toLowerCase().replace(/[-_]/g, '');
  return names
    .filter((name) => !known.includes(name))
    .flatMap((name) => {
      const meant = known.find((other) => isWithin(bare(name), bare(other), other.length > 8 ? 2 : 1));
      return meant ? { message: `There is no ${noun} "${name}". Did you mean "${meant}"?` } : [];
    });
}
