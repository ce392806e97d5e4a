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
const FIRST_COINS_X = 380;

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
      const add = isRing ? addRing : deal();
      x += add(cave, x, random);
      const gap = (cave.atDistance(COURSE.gap, x) * between(random, 0.7, 1.3)) / hazardRate;
      x = Math.max(x + COURSE.leastGap, Math.min(x + gap, ringX));
    }
  };
}

function coinBuilder(cave: Cave): () => void {
  const { coinRate } = cave.settings;
  const random = cave.referee.random('coins');
  let x = coinRate ? FIRST_COINS_X : Infinity;
  return () => {
    while (x < cave.rightEdge + LOOKAHEAD) {
      addCoinTrail(cave, x, random);
      x += (COINS.gap * between(random, 0.7, 1.3)) / coinRate;
    }
  };
}

interface Timer {
  /** About how many seconds pass before the first sending, and between later ones. */
  first: number;
  every(): number;
  /** Runs the clock faster, slower, or not at all. */
  rate: number;
  random: Random;
  send(): void;
}

/** Sends something now and then. */
function timer({ first, every, rate, random, send }: Timer): () => void {
  let left = first * between(random, 0.8, 1.2);
  return () => {
    left -= rate / TICK_RATE;
    if (left > 0) return;
    left += every() * between(random, 0.7, 1.3);
    send();
  };
}

/** Returns what builds the world ahead and sends things in, to be called each tick. */
export function createDirector(cave: Cave): () => void {
  const { referee, settings, things } = cave;
  const powerUpRandom = referee.random('power-ups');
  const dealPowerUp = dealer<PowerUpVariant>(['points', 'health', 'shield'], powerUpRandom);
  const jobs = [
    courseBuilder(cave),
    coinBuilder(cave),
    timer({
      first: POWER_UPS.every / 2,
      every: () => POWER_UPS.every,
      rate: settings.powerUpRate,
      random: powerUpRandom,
      send: () => throwPowerUp(cave, dealPowerUp(), powerUpRandom),
    }),
    timer({
      first: BOOMERANG.first,
      every: () => cave.atDistance(BOOMERANG.every),
      rate: settings.hazardRate,
      random: referee.random('boomerang'),
      send: () => sendBoomerang(cave),
    }),
    timer({
      first: DRAGON.first,
      every: () => cave.atDistance(DRAGON.every),
      rate: settings.hazardRate,
      random: referee.random('dragon'),
      send() {
        const hasDragon = [...things].some(({ kind }) => kind === 'dragon');
        if (!hasDragon) sendDragon(cave);
      },
    }),
  ];
  return () => {
    for (const job of jobs) job();
  };
}
