import type { Random } from './random.js';

/**
 * A small fast counting generator, seeded from text. Each purpose has a stream of its own, so that a
 * new draw for one cannot disturb another.
 */
export function randomStream(seed: string, purpose: string): Random {
  let [a, b, c, counter] = [0x243f6a88, 0x13198a2e, 0x299f31d0, 1];
  const next = () => {
    const result = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return (result >>> 0) / 0x100000000;
  };
  for (const character of `${purpose}:${seed}`) {
    c ^= Math.imul(character.codePointAt(0) ?? 0, 0x9e3779b1);
    next();
  }
  for (let warmUp = 0; warmUp < 16; warmUp++) next();
  return next;
}
