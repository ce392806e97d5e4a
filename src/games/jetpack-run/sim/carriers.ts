import { between, length, TICK_RATE, type Random } from '../../../kit/rules.js';
import type { Cave } from './cave.js';
import { addCoin } from './pickups.js';
import { CEILING_Y, COURSE, FLOOR_Y, PLAYER } from './tuning.js';

/** How far below a magnet the player hangs. */
const HANG = 32;

function carry(cave: Cave, carrier: Cave['carrier']): void {
  cave.carrier = carrier;
  if (carrier) cave.player.state = carrier.kind === 'ring' ? 'riding' : 'held';
  else cave.player.state = 'free';
}

/** Starts at `left`, and returns how wide it is. */
export function addMagnet(cave: Cave, left: number, random: Random): number {
  const { reach, grip, pull } = COURSE.magnet;
  const { player } = cave;
  const y = between(random, CEILING_Y + 40, FLOOR_Y - 70);
  const magnet = cave.add('magnet', left + reach, y, { radius: reach, grip });
  magnet.update = () => {
    if (!cave.carrier && magnet.grip && cave.touches(magnet)) {
      carry(cave, magnet);
      cave.cue('caught', magnet);
    }
    if (cave.carrier !== magnet) return;
    const x = magnet.x - player.x;
    const y = magnet.y + HANG - player.y;
    const rate = Math.min(TICK_RATE, pull / length(x, y));
    player.vx = x * rate;
    player.vy = y * rate;
    if (!magnet.grip) carry(cave, undefined);
  };
  return 2 * reach;
}

/** Starts at `left`, and returns how wide it is. */
export function addRing(cave: Cave, left: number): number {
  const { radius, speed, mouth } = COURSE.ring;
  const { player } = cave;
  const ring = cave.add('ring', left + radius, FLOOR_Y - PLAYER.radius, { radius });
  if (cave.settings.coinRate) {
    for (const x of [-0.8, -0.45, 0, 0.45, 0.8]) {
      addCoin(cave, ring.x + x * radius, ring.y - Math.sqrt(1 - x * x) * radius, 10);
    }
  }
  ring.update = () => {
    const x = player.x - ring.x;
    const y = player.y - ring.y;
    if (!cave.carrier && x < 0 && Math.abs(length(x, y) - radius) < mouth) {
      carry(cave, ring);
      cave.cue('boarded', player);
    }
    if (cave.carrier !== ring) return;
    if (x > 0 && y > -0.01) {
      carry(cave, undefined);
      return;
    }
    // A step along the tangent, brought back towards the curve, needs no sine.
    const turn = speed / TICK_RATE / radius;
    const nextX = x - y * turn;
    const nextY = y + x * turn;
    const reach = length(nextX, nextY);
    const fit = (reach + (radius - reach) * 0.3) / reach;
    player.vx = (nextX * fit - x) * TICK_RATE;
    player.vy = (nextY * fit - y) * TICK_RATE;
    player.facing = 1;
  };
  return 2 * radius;
}
