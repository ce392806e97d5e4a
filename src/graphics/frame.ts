// What painters and views are given to draw with.
import type { Point } from '../core/maths.js';
import type { Entity } from '../core/simulation.js';
import { TICK_RATE } from '../core/time.js';
import type { Context2D, Theme } from './drawing.js';
import type { SpriteCache } from './sprites.js';
import type { Viewport } from './viewport.js';

export type { Theme };

/** Paints a still picture, such as a backdrop or a poster, in field units. */
export type Painter = (context: Context2D, viewport: Viewport, theme: Theme) => void;

/** One frame to draw, on a cleared canvas whose transform is the identity. */
export interface Frame {
  context: Context2D;
  viewport: Viewport;
  theme: Theme;
  sprites: SpriteCache;
  /** How far to draw things from where they were a tick ago to where they are, from 0 to 1. */
  blend: number;
  /** Game seconds, moving on between ticks. */
  time: number;
  /** Whether the player asks for reduced motion. */
  reducedMotion: boolean;
  /** Whether the first-run hint is wanted. */
  showsHint: boolean;
  /** Whether this is the run's last picture. */
  over: boolean;
}

/** Where to draw something that moved by its velocity in the last tick. */
export function interpolate({ x, y, vx, vy }: Entity, { blend }: Frame): Point {
  const secondsBack = (1 - blend) / TICK_RATE;
  return { x: x - vx * secondsBack, y: y - vy * secondsBack };
}
