import type { Finding } from './diagnostics.js';

/** Whether that many insertions, deletions, replacements or swaps turn one word into the other. */
function isWithin(a: string, b: string, edits: number): boolean {
  if (a === b) return true;
  if (a[0] === b[0]) return isWithin(a.slice(1), b.slice(1), edits);
  const variants = [
    a.slice(1),
    b.charAt(0) + a,
    b.charAt(0) + a.slice(1),
    a.charAt(1) + a.charAt(0) + a.slice(2),
  ];
  return edits > 0 && variants.some((variant) => isWithin(variant, b, edits - 1));
}

/** The known name that an unknown one was probably meant to be. */
function nearMiss(name: string, known: string[]): string | undefined {
  if (known.includes(name)) return;
  const bare = (word: string) => word.toLowerCase().replace(/[-_]/g, '');
  return known.find((candidate) => isWithin(bare(name), bare(candidate), candidate.length > 8 ? 2 : 1));
}

/** A warning for each of the names that is nearly a known one. */
export const suggest = (noun: string, names: string[], known: string[]): Finding[] =>
  names.flatMap((name) => {
    const meant = nearMiss(name, known);
    return meant ? { message: `There is no ${noun} "${name}". Did you mean "${meant}"?` } : [];
  });
