// Coins, gifts and the ring.
import { mix, range, TICK_RATE, tickAt } from '../../../../kit/rules.js';
import { xOf, yOf, type Leg } from './course.js';
import { moveTo, type Dash } from './dash.js';
import { addFire } from './hazards.js';
import type { Line } from './stretches.js';
import { BEE, CEILING_Y, COINS, FLOOR_Y, GIFT, HEN, MAGNET, RING } from './tuning.js';
import type { Gift } from './types.js';

export const WORTH = { gold: 5, emerald: 10, ruby: 25 };

/** Where a ring's emeralds lie, as shares of its radius from its middle. */
const RING_COINS = [-0.92, -0.72, -0.4, 0, 0.4, 0.72, 0.92];
/** How far the fire above and beneath a ring stays from its curve. */
const RING_ROOM = 84;
/** She leaves a ring at this speed, in units a second, however fast it brought her down. */
const RING_EXIT = 60;

function reachFor({ isCarried, isMounted }: Dash, value: number): number {
  if (value === WORTH.ruby) return COINS.rubyReach;
  if (isCarried) return RING.reach;
  return isMounted ? BEE.reach : COINS.reach;
}

export function addCoin(dash: Dash, x: number, y: number, value: number, onTaken?: () => void): void {
  const { player } = dash;
  const coin = dash.add('coin', x, y, { value });
  let isPulled = false;
  coin.update = () => {
    const distance = dash.distanceTo(coin);
    isPulled ||= dash.tick < dash.magnetUntil && distance < MAGNET.reach;
    if (isPulled) moveTo(coin, mix(coin.x, player.x, MAGNET.pull), mix(coin.y, player.y, MAGNET.pull));
    if (dash.ending || dash.distanceTo(coin) >= reachFor(dash, value)) return;
    dash.things.delete(coin);
    dash.tally.coins++;
    dash.cue('coin', coin, { points: dash.earn(value, 'coin'), value });
    onTaken?.();
  };
}

function beatsAlong(line: Line): number[] {
  const [start] = line[0]!;
  const count = Math.floor((line.at(-1)![0] - start) / COINS.spacing) + 1;
  return range(count).map((index) => start + index * COINS.spacing);
}

/** Gold along the line, but not where a gift or a ring has its place, and emeralds along a dare. */
export function addTrails(dash: Dash, leg: Leg): void {
  const { line, dare, parts } = leg.stretch;
  const isTaken = (at: number) =>
    parts.some((part) => {
      const past = (at - part.at) * leg.unit;
      if (part.type === 'ring') return past > -20 && past < 2 * RING.radius + 60;
      return part.type === 'gift' && !part.rise && Math.abs(past) < GIFT.radius + COINS.radius;
    });
  const beats = beatsAlong(line).filter((at) => !isTaken(at));
  let left = beats.length;
  const onTaken = () => {
    left--;
    if (left) return;
    dash.tally.trails++;
    dash.stunt('trail');
  };
  for (const at of beats) addCoin(dash, xOf(leg, at), yOf(leg, at), WORTH.gold, onTaken);
  for (const at of dare ? beatsAlong(dare) : []) {
    const y = yOf(leg, at, dare);
    if (Math.abs(y - yOf(leg, at)) > COINS.reach) addCoin(dash, xOf(leg, at), y, WORTH.emerald);
  }
}

export function addGift(dash: Dash, x: number, y: number, gift: Gift): void {
  const thing = dash.add('gift', x, y, { gift });
  thing.update = () => {
    if (dash.ending || dash.distanceTo(thing) >= GIFT.radius + COINS.reach) return;
    dash.things.delete(thing);
    if (gift === 'magnet') dash.magnetUntil = dash.tick + tickAt(MAGNET.seconds);
    if (gift === 'mount') dash.isMounted = true;
    if (gift === 'heart') dash.health = Math.min(dash.settings.health, dash.health + 1);
    dash.cue(gift, thing, { points: dash.earn(GIFT.points, 'power-up') });
  };
}

/** An arch with fire above and beneath it. It takes her anywhere on its way up, and sets her down at its far foot. */
export function addRing(dash: Dash, leg: Leg, at: number): void {
  const { radius, mouth, grip } = RING;
  const { player } = dash;
  const ring = dash.add('ring', xOf(leg, at) + radius, yOf(leg, at), {});
  const curveAt = (x: number) => ring.y - Math.sqrt(Math.max(0, radius * radius - x * x));
  const { x } = ring;
  for (const share of RING_COINS) addCoin(dash, x + share * radius, curveAt(share * radius), WORTH.emerald);
  for (const [root, tip] of [
    [FLOOR_Y, curveAt(0) + RING_ROOM],
    [CEILING_Y, curveAt(0) - RING_ROOM],
  ] as const) {
    addFire(dash, () => [
      { x, y: root },
      { x, y: tip },
    ]);
  }
  let hasHer = false;
  ring.update = () => {
    const past = player.x - ring.x;
    const isAtMouth =
      past < 0 && player.y < ring.y + mouth && Math.abs(dash.distanceTo(ring) - radius) < mouth;
    if (!hasHer && isAtMouth && !dash.ending) {
      hasHer = true;
      dash.isCarried = true;
      dash.stunt('ring');
    }
    if (!hasHer) return;
    const y = Math.min(mix(player.y, curveAt(past), grip), FLOOR_Y - HEN.legs);
    player.vy = (y - player.y) * TICK_RATE;
    player.y = y;
    if (past < radius + mouth) return;
    hasHer = false;
    dash.isCarried = false;
    player.vy = RING_EXIT;
  };
}
