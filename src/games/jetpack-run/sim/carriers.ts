import { between, length, TICK_RATE, type Random } from '../../../kit/rules.js';
import type { Cave } from './cave.js';
import { addCoin } from './pickups.js';
import { CEILING_Y, COURSE, FLOOR_Y, PLAYER } from './tuning.js';

/** How far below a magnet the player hangs. */
const HANG = 32;

function carry(cave: Cave, carrier: Cave['carrier']): void {
  cave.carrier = carrier;
  cave.player.state = carrier ? (carrier.kind === 'ring' ? 'riding' : 'held') : 'free';
}

/** Each of these starts at `left`, and returns how wide it is. */
export function addMagnet(cave: Cave, left: number, random: Random): number {
  const { reach, grip, pull } = COURSE.magnet;
  const { player } = cave;
  const y = between(random, CEILING_Y + 40, FLOOR_Y - 70);
  const magnet = cave.add('magnet', left + reach, y, { radius: reach, grip });
  magnet.behave = () => {
    if (!cave.carrier && magnet.grip && cave.touches(magnet)) {
      carry(cave, magnet);
      cave.cue('caught', magnet);
    }
    if (cave.carrier !== magnet) return;
    const [x, y] = [magnet.x - player.x, magnet.y + HANG - player.y];
    const haste = Math.min(TICK_RATE, pull / length(x, y));
    player.vx = x * haste;
    player.vy = y * haste;
    if (!magnet.grip) carry(cave, undefined);
  };
  return 2 * reach;
}

export function addRing(cave: Cave, left: number): number {
  const { radius, speed, mouth } = COURSE.ring;
  const { player } = cave;
  const ring = cave.add('ring', left + radius, FLOOR_Y - PLAYER.radius, { radius });
  if (cave.settings.coinRate) {
    for (const x of [-0.8, -0.45, 0, 0.45, 0.8])
      addCoin(cave, ring.x + x * radius, ring.y - Math.sqrt(1 - x * x) * radius, 10);
  }
  ring.behave = () => {
    const [x, y] = [player.x - ring.x, player.y - ring.y];
    if (!cave.carrier && x < 0 && Math.abs(length(x, y) - radius) < mouth) {
      carry(cave, ring);
      cave.cue('boarded', player);
    }
    if (cave.carrier !== ring) return;
    if (x > 0 && y > -0.01) return carry(cave, undefined);
    // A step along the tangent, brought back towards the curve, needs no sine.
    const turn = speed / TICK_RATE / radius;
    const [nextX, nextY] = [x - y * turn, y + x * turn];
    const reach = length(nextX, nextY);
    const fit = (reach + (radius - reach) * 0.3) / reach;
    player.vx = (nextX * fit - x) * TICK_RATE;
    player.vy = (nextY * fit - y) * TICK_RATE;
    player.facing = 1;
  };
  return 2 * radius;
}
