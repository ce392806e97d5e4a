import { between, clamp, length, TICK_RATE, type Point, type Random } from '../../../kit/rules.js';
import type { Cave } from './cave.js';
import { BALLOON, CEILING_Y, COURSE, FLOOR_Y, PLAYER } from './tuning.js';
import type { Thing } from './types.js';

export type Fire = Thing<'fire-line' | 'fire-beam'>;

/** A flame runs from (x - dx, y - dy) to (x + dx, y + dy). */
export function flamesOf(fire: Fire): (Point & { dx: number; dy: number })[] {
  if (fire.kind === 'fire-line') return [fire];
  return [-1, 1].map((side) => ({ x: fire.x, y: fire.y + (side * fire.gap) / 2, dx: fire.width / 2, dy: 0 }));
}

function burns(fire: Fire, at: Point, radius: number): boolean {
  return (
    fire.lit &&
    flamesOf(fire).some(({ x, y, dx, dy }) => {
      const along = clamp(((at.x - x) * dx + (at.y - y) * dy) / (dx * dx + dy * dy), -1, 1);
      return length(at.x - x - along * dx, at.y - y - along * dy) < radius + COURSE.flameRadius;
    })
  );
}

/** Starts at `left`, and returns how wide it is. */
export function addFireLine(cave: Cave, left: number, random: Random): number {
  const half = (cave.atDistance(COURSE.lineLength, left) * between(random, 0.85, 1.15)) / 2;
  // A point on a half circle without a sine: every angle can come up.
  const slope = between(random, -1, 1);
  const dx = (half * (1 - slope * slope)) / (1 + slope * slope);
  const dy = (half * 2 * slope) / (1 + slope * slope);
  // Drawn from past both ends and then clamped, so that neither the floor nor the ceiling is a safe lane.
  const y = clamp(
    between(random, CEILING_Y, FLOOR_Y + 40),
    CEILING_Y + Math.abs(dy) + 14,
    FLOOR_Y - Math.abs(dy) - 14,
  );
  const line = cave.add('fire-line', left + dx, y, { dx, dy, lit: true });
  line.update = () => {
    if (burns(line, cave.player, PLAYER.radius)) cave.hurt(line.kind);
  };
  return 2 * dx;
}

/** Starts at `left`, and returns how wide it is. */
export function addFireBeam(cave: Cave, left: number, random: Random): number {
  const { width, gap, speed } = COURSE.beam;
  const highest = CEILING_Y + gap / 2 + 14;
  const lowest = FLOOR_Y - gap / 2 - 14;
  const beam = cave.add('fire-beam', left + width / 2, between(random, highest, lowest), {
    width,
    gap,
    lit: true,
  });
  beam.vy = cave.atDistance(speed, left);
  beam.update = () => {
    const isAtEnd = beam.vy > 0 ? beam.y >= lowest : beam.y <= highest;
    if (isAtEnd) beam.vy = -beam.vy;
    if (burns(beam, cave.player, PLAYER.radius)) cave.hurt(beam.kind);
  };
  return width;
}

export function throwBalloon(cave: Cave): void {
  const { player, things } = cave;
  const balloon = cave.add('balloon', player.x, player.y, { radius: BALLOON.radius });
  balloon.vx = player.facing * BALLOON.speed + player.vx / 2;
  balloon.vy = -BALLOON.rise;
  balloon.update = () => {
    balloon.vy += BALLOON.gravity / TICK_RATE;
    const isBurning = (thing: Thing): thing is Fire =>
      'lit' in thing && burns(thing, balloon, BALLOON.radius);
    const fire = [...things].find(isBurning);
    if (!fire && balloon.y < FLOOR_Y) return;
    things.delete(balloon);
    if (!fire) {
      cave.cue('splashed', balloon);
      return;
    }
    fire.lit = false;
    cave.tally.doused++;
    cave.award(BALLOON.points, 'balloon');
    cave.cue('doused', balloon, BALLOON.points);
  };
  cave.cue('threw', player);
}
