// What painters and views are given to draw with.
import type { Context2D } from './drawing.js';
import type { Skin } from './skin.js';
import type { SpriteCache } from './sprites.js';
import type { Viewport } from './viewport.js';

/** How the host wants a game to look. A new one is made whenever any of it changes. */
export interface Theme {
  /** CSS colours, by the names that the game declares. */
  colors: Record<string, string>;
  font: string;
  skin: Skin;
}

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
