import { between, clamp, pickWeighted, TICK_RATE, type Random } from '../../../kit/rules.js';
import type { Cave } from './cave.js';
import { CEILING_Y, COINS, FLOOR_Y, POWER_UPS } from './tuning.js';
import type { PowerUpVariant } from './types.js';

export function addCoin(cave: Cave, x: number, y: number, value: number): void {
  const coin = cave.add('coin', x, y, { radius: COINS.radius, value });
  coin.update = () => {
    if (!cave.touches(coin)) return;
    cave.things.delete(coin);
    cave.tally.coins++;
    cave.award(value, 'coin');
    cave.cue('coin', coin, value);
  };
}

/** A curved trail of coins at a random height. The richer they are, the fewer. */
export function addCoinTrail(cave: Cave, left: number, random: Random): void {
  const value = Number(pickWeighted(random, COINS.weights as Record<string, number>));
  const count = 1 + Math.round(25 / value);
  const level = between(random, CEILING_Y, FLOOR_Y);
  const bend = between(random, -9, 9);
  for (let index = 0; index < count; index++) {
    const y = clamp(level + bend * index * (index - count + 1), CEILING_Y + 24, FLOOR_Y - 24);
    addCoin(cave, left + index * COINS.spacing, y, value);
  }
}

/** Thrown in from the right, at a pace that allows for the player's own. */
export function throwPowerUp(cave: Cave, variant: PowerUpVariant, random: Random): void {
  const { radius, speed, gravity, points, shield } = POWER_UPS;
  const powerUp = cave.add('power-up', cave.rightEdge + radius, between(random, 290, 380), {
    radius,
    variant,
  });
  powerUp.vx = cave.scrolled * TICK_RATE - speed;
  powerUp.vy = -between(random, 190, 250);
  powerUp.update = () => {
    powerUp.vy += gravity / TICK_RATE;
    const isCaught = cave.touches(powerUp);
    if (isCaught || powerUp.y > FLOOR_Y + 2 * radius) cave.things.delete(powerUp);
    if (!isCaught) return;
    if (variant === 'health' && cave.health > 0) cave.health = cave.settings.health;
    if (variant === 'shield') cave.player.shield = shield;
    cave.tally.powerUps++;
    const earned = variant === 'points' ? points : 0;
    cave.award(earned, 'power-up');
    cave.cue(variant, powerUp, earned);
  };
}
