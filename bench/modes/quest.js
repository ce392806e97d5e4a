// Bots for the sling game's quest. They see only snapshots, and use only exact arithmetic.
import { meetingPoint, shoot, shotAt, shotThrough } from '../../test/support/aiming.js';

export const tag = 'sling-shooter';
export const mode = 'quest';

const length = (x, y) => Math.sqrt(x * x + y * y);
const ofKind = ({ entities }, wanted) =>
  entities.filter(({ kind, y, faded }) => kind === wanted && y > 40 && !faded);
const lowestOf = (things) => things.toSorted((a, b) => b.y - a.y)[0];

/** Turns a pull by about that many degrees at most, and mostly by less. It keeps as many digits as a hand gives. */
function waver({ pullX, pullY }, degrees, random) {
  const tangent = ((random() + random() - 1) * degrees * Math.PI) / 180;
  const round = (value) => Math.round(value * 1000) / 1000;
  return shoot(round(pullX - pullY * tangent), round(pullY + pullX * tangent));
}

/** How many things lie on the line from the sling through an enemy, and beyond it. */
function linedUpWith(snapshot, enemy) {
  const first = meetingPoint(snapshot, enemy);
  const { pullX, pullY } = shotThrough(snapshot, first);
  return [...ofKind(snapshot, 'enemy'), ...ofKind(snapshot, 'boss')].filter((other) => {
    const { x, y } = meetingPoint(snapshot, other);
    const along = (first.x - x) * pullX + (first.y - y) * pullY;
    const across = (first.x - x) * pullY - (first.y - y) * pullX;
    return along >= 0 && along < 260 && Math.abs(across) < other.radius + 16;
  }).length;
}

/** The enemy that is about to land, or else the one that starts the longest line. */
function bestTarget(snapshot) {
  const enemies = ofKind(snapshot, 'enemy');
  const lowest = lowestOf(enemies);
  if (!lowest || lowest.y > 400) return lowest ?? ofKind(snapshot, 'boss')[0];
  const worth = (enemy) => linedUpWith(snapshot, enemy) + enemy.y / 200;
  return enemies.map((enemy) => [worth(enemy), enemy]).sort(([a], [b]) => b - a)[0][1];
}

/** Any of the three, once they have settled. */
function anyUpgrade(snapshot, random) {
  const offers = ofKind(snapshot, 'upgrade').filter(({ vy }) => Math.abs(vy) < 2);
  return offers.length === 3 ? offers[Math.floor(random() * 3)] : undefined;
}

/** Lines up chains, with that many seconds between shots and that many degrees of error. */
export const liner = (every, error) => ({
  every,
  choose(snapshot, random) {
    const target = snapshot.sling.loaded && (anyUpgrade(snapshot, random) ?? bestTarget(snapshot));
    return target ? waver(shotAt(snapshot, target), error, random) : undefined;
  },
});

/** A first-time player's aim is this many seconds behind what it follows. */
const REACTION = 0.25;

export const bots = {
  /** Shoots at the lowest enemy, where it was a moment ago, with no thought for chains. */
  clumsy: {
    every: 1.7,
    choose(snapshot, random) {
      const target =
        anyUpgrade(snapshot, random) ?? lowestOf(ofKind(snapshot, 'enemy')) ?? ofKind(snapshot, 'boss')[0];
      if (!target || !snapshot.sling.loaded || length(target.vx, target.vy) > 250) return;
      const seen = { x: target.x - target.vx * REACTION, y: target.y - target.vy * REACTION };
      return waver(shotThrough(snapshot, seen), 15, random);
    },
  },
  practised: liner(1.2, 6),
  sharp: liner(0.8, 2),
  idle: { every: 1, choose: () => undefined },
  mashing: { every: 0.1, choose: (_, random) => shoot(Math.round(200 * random() - 100) / 100, 0.7) },
  still: { every: 0.1, choose: () => shoot(0, 1) },
};
