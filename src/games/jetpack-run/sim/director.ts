import { between, TICK_RATE, type Random } from '../../../kit/rules.js';
import { sendBoomerang, sendDragon } from './attackers.js';
import { addMagnet, addRing } from './carriers.js';
import type { Cave } from './cave.js';
import { addFireBeam, addFireLine } from './fire.js';
import { addCoinTrail, throwPowerUp } from './pickups.js';
import { BOOMERANG, COINS, COURSE, DRAGON, POWER_UPS } from './tuning.js';
import type { PowerUpVariant } from './types.js';

/** How far past the right edge the world is built. */
const LOOKAHEAD = 60;

/** Deals every item once, in a random order, before it deals any again. So nothing stays away for long. */
function dealer<Item>(items: Item[], random: Random): () => Item {
  let left: Item[] = [];
  return () => {
    if (!left.length) left = [...items];
    return left.splice(Math.floor(random() * left.length), 1)[0]!;
  };
}

/** Fixed things stand one after another with a clear stretch between, and each leaves a way past. */
function courseBuilder(cave: Cave): () => void {
  const { hazardRate } = cave.settings;
  const random = cave.referee.random('course');
  const deal = dealer(
    [addFireLine, addFireLine, addFireLine, addFireLine, addFireBeam, addFireBeam, addMagnet],
    random,
  );
  let ringX: number = COURSE.ring.first;
  let x = hazardRate ? COURSE.start : ringX;
  return () => {
    while (x < cave.rightEdge + LOOKAHEAD) {
      const isRing = x >= ringX;
      if (isRing) ringX = x + COURSE.ring.every;
      x += (isRing ? addRing : deal())(cave, x, random);
      const gap = (cave.scale(COURSE.gap, x) * between(random, 0.7, 1.3)) / hazardRate;
      x = Math.max(x + COURSE.leastGap, Math.min(x + gap, ringX));
    }
  };
}

function coinBuilder(cave: Cave): () => void {
  const { coinRate } = cave.settings;
  const random = cave.referee.random('coins');
  let x = coinRate ? 380 : Infinity;
  return () => {
    for (; x < cave.rightEdge + LOOKAHEAD; x += (COINS.gap * between(random, 0.7, 1.3)) / coinRate)
      addCoinTrail(cave, x, random);
  };
}

/** Sends something now and then. `rate` runs its clock faster, slower, or not at all. */
function timer(
  first: number,
  every: () => number,
  rate: number,
  random: Random,
  send: () => void,
): () => void {
  let left = first * between(random, 0.8, 1.2);
  return () => {
    if ((left -= rate / TICK_RATE) > 0) return;
    left += every() * between(random, 0.7, 1.3);
    send();
  };
}

/** Returns what builds the world ahead and sends things in, to be called each tick. */
export function createDirector(cave: Cave): () => void {
  const { referee, settings, things } = cave;
  const gifts = referee.random('power-ups');
  const dealGift = dealer<PowerUpVariant>(['points', 'health', 'shield'], gifts);
  const sendOneDragon = () => [...things].some(({ kind }) => kind === 'dragon') || sendDragon(cave);
  const jobs = [
    courseBuilder(cave),
    coinBuilder(cave),
    timer(
      POWER_UPS.every / 2,
      () => POWER_UPS.every,
      settings.powerUpRate,
      gifts,
      () => throwPowerUp(cave, dealGift(), gifts),
    ),
    timer(
      BOOMERANG.first,
      () => cave.scale(BOOMERANG.every),
      settings.hazardRate,
      referee.random('boomerang'),
      () => sendBoomerang(cave),
    ),
    timer(
      DRAGON.first,
      () => cave.scale(DRAGON.every),
      settings.hazardRate,
      referee.random('dragon'),
      sendOneDragon,
    ),
  ];
  return () => jobs.forEach((job) => job());
}
