export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

export const mix = (from: number, to: number, amount: number): number => from + (to - from) * amount;

/** Stands in for `Math.hypot`, whose last digit differs between browsers. */
export const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** Drops the noise that binary fractions leave, so that 0.1 + 0.2 reads 0.3. */
export const tidy = (value: number): number => Math.round(value * 1e9) / 1e9 + 0;

/** The whole numbers from 0 up to, but not including, `count`. */
export const range = (count: number): number[] => [...Array(count).keys()];
