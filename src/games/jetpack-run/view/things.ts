// Draws everything in the cave but the pilot and the scenery.
import { length, tickAt, type Frame, type Point, type ReadonlyState } from '../../../kit/index.js';
import { flamesOf, type Fire } from '../sim/fire.js';
import { DRAGON } from '../sim/tuning.js';
import type { Thing } from '../sim/types.js';
import { SPRITES } from './sprites.js';

const FLAME_SPACING = 13;
const RING_ARROWS = 9;
/** The dragon's jaws are open for this many ticks before it throws, and after. */
const ROAR_TICKS = { before: 26, after: 8 };
/** The dragon tilts by a radian at this vertical speed. */
const TILT_SPEED = 900;
/** In radians a second. */
const SPINS = { boomerang: 16, 'ice-ball': 5, balloon: 5 };

/** The clock for sways and spins, which stands still under reduced motion. */
const animationTime = ({ time, reducedMotion }: Frame) => (reducedMotion ? 0 : time);

function drawCoin(frame: Frame, { id, value }: ReadonlyState<Thing<'coin'>>, { x, y }: Point): void {
  const sway = animationTime(frame) * 4 + id;
  // A blit lands on whole pixels, which would make so slow a bob jerk.
  frame.sprites.draw(SPRITES.coins[value]!, { x, y: y + Math.sin(sway) * 2.5, angle: Math.cos(sway) * 0.2 });
}

function drawFire(frame: Frame, fire: ReadonlyState<Fire>, { x, y }: Point): void {
  const { sprites } = frame;
  const emitter = fire.lit ? SPRITES.emitter.lit : SPRITES.emitter.doused;
  for (const { y: level, dx, dy } of flamesOf(fire)) {
    const middleY = y + level - fire.y;
    const count = fire.lit ? Math.round((2 * length(dx, dy)) / FLAME_SPACING) : 0;
    for (let index = 1; index < count; index++) {
      // From the top down, so that each flame's tip overlaps the one above.
      const along = ((2 * index) / count - 1) * (dy < 0 ? -1 : 1);
      const flicker = Math.sin(index * 2.4 + animationTime(frame) * 13);
      sprites.blit(SPRITES.flame, {
        x: x + along * dx,
        y: middleY + along * dy,
        angle: flicker * 0.16,
        scale: 0.95 + flicker * 0.13,
      });
    }
    for (const end of [-1, 1]) sprites.blit(emitter, { x: x + end * dx, y: middleY + end * dy });
  }
}

function drawMagnet(
  frame: Frame,
  { grip }: ReadonlyState<Thing<'magnet'>>,
  { x, y }: Point,
  holdsPilot: boolean,
): void {
  const { sprites, time, reducedMotion } = frame;
  if (grip === 0) {
    sprites.draw(SPRITES.magnet.spent, { x, y, angle: 0.5 });
    return;
  }
  for (const lead of [0, 0.5]) {
    const closed = ((reducedMotion ? 0.2 : time * 0.6) + lead) % 1;
    const opacity = Math.sin(closed * Math.PI);
    sprites.drawUncached(SPRITES.magnetRing, { x, y, scale: 1 - closed * 0.75, opacity });
  }
  sprites.draw(SPRITES.magnet.live, { x, y });
  if (!holdsPilot) return;
  // One arrow for each dive that it will still take.
  for (let dive = 0; dive < grip; dive++) {
    sprites.draw(SPRITES.hintArrow, { x: x + 42, y: y + dive * 14, angle: Math.PI / 2 });
  }
}

function drawRing(frame: Frame, { radius }: ReadonlyState<Thing<'ring'>>, { x, y }: Point): void {
  const drift = (animationTime(frame) * 2) % 1;
  frame.sprites.blit(SPRITES.ring, { x, y: y - radius / 2 });
  for (let index = 0; index < RING_ARROWS; index++) {
    const angle = Math.PI * (1 + (index + drift) / RING_ARROWS);
    frame.sprites.draw(SPRITES.ringArrow, {
      x: x + Math.cos(angle) * radius,
      y: y + Math.sin(angle) * radius,
      angle: angle + Math.PI / 2,
      opacity: 0.8,
    });
  }
}

function drawDragon(frame: Frame, { age, vy }: ReadonlyState<Thing<'dragon'>>, at: Point): void {
  const { wing, roaring, grinning } = SPRITES.dragon;
  const { before, after } = ROAR_TICKS;
  const roars = (age + before) % tickAt(DRAGON.spitEvery) < before + after;
  const beat = Math.sin(animationTime(frame) * 9);
  const y = at.y - 8 + beat * 3;
  frame.sprites.draw(wing, { x: at.x + 14, y, angle: 0.3 + beat * 0.5, scale: 1.1 });
  frame.sprites.draw(roars ? roaring : grinning, { x: at.x, y, angle: -vy / TILT_SPEED });
}

/** `at` is its place in the field. */
export function drawThing(frame: Frame, thing: ReadonlyState<Thing>, at: Point, holdsPilot: boolean): void {
  const { sprites } = frame;
  const time = animationTime(frame);
  switch (thing.kind) {
    case 'coin':
      drawCoin(frame, thing, at);
      break;
    case 'fire-line':
    case 'fire-beam':
      drawFire(frame, thing, at);
      break;
    case 'magnet':
      drawMagnet(frame, thing, at, holdsPilot);
      break;
    case 'ring':
      drawRing(frame, thing, at);
      break;
    case 'dragon':
      drawDragon(frame, thing, at);
      break;
    case 'power-up':
      sprites.draw(SPRITES.powerUps[thing.variant], { ...at, angle: Math.sin(time * 5) * 0.25 });
      break;
    case 'warning': {
      const pulse = Math.sin(time * 12) * 0.1;
      sprites.draw(SPRITES.warning, { ...at, scale: (thing.of === 'dragon' ? 1.2 : 0.9) + pulse });
      break;
    }
    case 'boomerang':
    case 'ice-ball':
    case 'balloon':
      sprites.draw(SPRITES.thrown[thing.kind], { ...at, angle: time * SPINS[thing.kind] });
      break;
  }
}
