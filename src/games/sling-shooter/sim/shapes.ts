import type { Point } from '../../../kit/rules.js';
import type { Target } from './types.js';

export const RADII = { circle: 20, triangle: 28, projectile: 7, powerUp: 21, boss: 44, bomb: 15 };

export function triangleCorners(radius: number): Point[] {
  const halfWidth = (radius * Math.sqrt(3)) / 2;
  return [
    { x: 0, y: -radius },
    { x: halfWidth, y: radius / 2 },
    { x: -halfWidth, y: radius / 2 },
  ];
}

/** The y of the lowest point of an outline. */
export const bottomOf = (target: Target): number =>
  target.y + (target.kind === 'enemy' && target.shape === 'triangle' ? target.radius / 2 : target.radius);
