// Draws everything on the course but the hen and the scenery.
import { length, type Frame, type Point, type ReadonlyState } from '../../../../kit/index.js';
import { WORTH } from '../sim/rewards.js';
import { RING } from '../sim/tuning.js';
import type { Thing } from '../sim/types.js';
import { drawBee } from './hero.js';
import { LARGE, SPRITES } from './sprites.js';

const FLAME_SPACING = 17;
const GLOW_EVERY = 3;
const RING_ARROWS = 8;
/** The dragon tilts by a radian at this vertical speed. */
const TILT_SPEED = 1200;
const CHICKS = [-84, 30, 70];

/** The clock for sways and spins, which stands still under reduced motion. */
export const animationTime = ({ time, reducedMotion }: Frame): number => (reducedMotion ? 0 : time);

/** Rounds to a few steps, since a blit keeps a bitmap for each angle and scale. */
const stepped = (value: number, step: number) => Math.round(value / step) * step;

function drawFire(frame: Frame, { dx, dy }: ReadonlyState<Thing<'fire-line'>>, { x, y }: Point): void {
  const { sprites } = frame;
  const count = Math.round((2 * length(dx, dy)) / FLAME_SPACING);
  // From the top down, so that each flame's tip overlaps the one above.
  const placeOf = (index: number) => {
    const along = ((2 * index) / count - 1) * (dy < 0 ? -1 : 1);
    return { x: x + along * dx, y: y + along * dy };
  };
  for (let index = 1; index < count; index += GLOW_EVERY) sprites.blit(SPRITES.glow, placeOf(index));
  for (let index = 1; index < count; index++) {
    const flicker = stepped(Math.sin(index * 2.4 + animationTime(frame) * 13), 0.5);
    sprites.blit(SPRITES.flame, { ...placeOf(index), angle: flicker * 0.16, scale: 1.35 + flicker * 0.13 });
  }
  for (const end of [0, count]) sprites.blit(SPRITES.emitter.lit, { ...placeOf(end), scale: 1.125 });
}

function drawCoin(frame: Frame, { id, value }: ReadonlyState<Thing<'coin'>>, at: Point): void {
  // A ripple runs along each trail, the way that it is to be flown.
  const swell = Math.max(0, Math.sin(animationTime(frame) * 7 - id * 0.7)) ** 4;
  const scale = (value === WORTH.ruby ? 1.5 : 1.125) + swell * 0.19;
  frame.sprites.blit(SPRITES.coins[value]!, { ...at, scale });
}

function drawGift(frame: Frame, { gift }: ReadonlyState<Thing<'gift'>>, { x, y }: Point): void {
  const { sprites } = frame;
  const sway = Math.sin(animationTime(frame) * 5);
  const at = { x, y: y + sway * 5 };
  sprites.blit(SPRITES.halo, { ...at, scale: gift === 'mount' ? LARGE : 1 });
  if (gift === 'mount') drawBee(frame, at);
  else if (gift === 'heart') sprites.blit(SPRITES.powerUps.health, { ...at, scale: 1.5 });
  else sprites.blit(SPRITES.magnet.live, { ...at, y: at.y + 4, angle: sway * 0.2 });
}

function drawRing(frame: Frame, { x, y }: Point): void {
  const { radius } = RING;
  const drift = (animationTime(frame) * 2.5) % 1;
  frame.sprites.blit(SPRITES.ring, { x, y: y - radius / 2, scale: LARGE });
  for (let index = 0; index < RING_ARROWS; index++) {
    const angle = Math.PI * (1 + (index + drift) / RING_ARROWS);
    const at = { x: x + Math.cos(angle) * radius, y: y + Math.sin(angle) * radius };
    frame.sprites.blit(SPRITES.ringArrow, { ...at, angle: angle + Math.PI / 2, scale: LARGE });
  }
}

function drawDragon(frame: Frame, { roars, vy }: ReadonlyState<Thing<'dragon'>>, at: Point): void {
  const { wing, roaring, grinning } = SPRITES.dragon;
  const beat = Math.sin(animationTime(frame) * 9);
  const y = at.y - 12 + beat * 4;
  frame.sprites.blit(wing, { x: at.x + 32, y, angle: 0.3 + stepped(beat * 0.5, 0.1), scale: 1.875 });
  frame.sprites.blit(roars ? roaring : grinning, { x: at.x + 12, y, angle: -vy / TILT_SPEED, scale: 1.5 });
}

/** The chicks hop, and all the higher once she is home. */
export function drawNest(frame: Frame, { x, y }: Point, isHome: boolean): void {
  for (const [index, offset] of CHICKS.entries()) {
    const hop = Math.abs(Math.sin(animationTime(frame) * 7 + index)) * (isHome ? 34 : 8);
    frame.sprites.blit(SPRITES.chick, { x: x + offset, y: y - 50 - hop, scale: 1.125 });
  }
  frame.sprites.blit(SPRITES.nest, { x, y: y - 52 });
}

/** `at` is its place in the field. */
export function drawThing(frame: Frame, thing: ReadonlyState<Thing>, at: Point): void {
  const spin = (speed: number) => stepped(animationTime(frame) * speed, Math.PI / 8);
  switch (thing.kind) {
    case 'coin':
      return drawCoin(frame, thing, at);
    case 'fire-line':
      return drawFire(frame, thing, at);
    case 'gift':
      return drawGift(frame, thing, at);
    case 'ring':
      return drawRing(frame, at);
    case 'dragon':
      return drawDragon(frame, thing, at);
    case 'boomerang':
      return frame.sprites.blit(SPRITES.thrown.boomerang, { ...at, angle: spin(16), scale: 1.5 });
    case 'ice-ball':
      frame.sprites.blit(SPRITES.frost, at);
      return frame.sprites.blit(SPRITES.thrown['ice-ball'], { ...at, angle: spin(-7), scale: 1.5 });
    case 'nest':
      // It is drawn after the hen, who sits in it.
      return;
  }
}
