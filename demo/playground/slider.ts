import type { Setting } from './catalogue.js';

interface Scale {
  steps: number;
  positionOf(value: number): number;
  valueAt(position: number): number;
  write(value: number): string;
}

const STEPS = 200;

const twoDigits = (value: number) => Number(value.toPrecision(2));

/** Maps a setting's range onto a slider's positions, and writes a value as a person would. */
export function scaleOf({ kind, min = 0, max = 1 }: Setting): Scale {
  if (kind === 'chance') {
    return {
      steps: Math.round((max - min) * 100),
      positionOf: (value) => (value - min) * 100,
      valueAt: (position) => (min * 100 + position) / 100,
      write: (value) => `${Number((value * 100).toFixed(1))}%`,
    };
  }
  const write = (value: number) => (kind === 'duration' ? `${value}s` : `${value}`);
  if (kind === 'integer' && max - min <= STEPS) {
    return {
      steps: max - min,
      positionOf: (value) => value - min,
      valueAt: (position) => min + position,
      write,
    };
  }
  // A wide range has its useful values at the low end, so they get most of the track.
  const power = max - min > 100 ? 3 : 1;
  const round = kind === 'integer' || (kind === 'duration' && min === 0) ? Math.round : twoDigits;
  return {
    steps: STEPS,
    positionOf: (value) => STEPS * ((value - min) / (max - min)) ** (1 / power),
    valueAt: (position) =>
      Math.min(max, Math.max(min, round(min + (max - min) * (position / STEPS) ** power))),
    write,
  };
}
