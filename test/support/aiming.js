// Plays sling-shooter from its snapshots alone, so it serves an element and a headless run alike.
// Only exact arithmetic is used: a bot makes the same shots in every engine.

const length = (x, y) => Math.sqrt(x * x + y * y);

export const enemiesOf = ({ entities }) => entities.filter(({ kind }) => kind === 'enemy');
export const projectilesOf = ({ entities }) => entities.filter(({ kind }) => kind === 'projectile');

export const shoot = (pullX, pullY) => ({ type: 'shoot', pullX, pullY });

/** A full pull that sends the projectile through a point. */
export function shotThrough({ sling }, { x, y }) {
  const distance = length(sling.x - x, sling.y - y);
  return shoot((sling.x - x) / distance, (sling.y - y) / distance);
}

/** Where a shot fired now would meet a target that holds its course. */
export function meetingPoint({ sling }, target) {
  let point = target;
  for (let round = 0; round < 20; round++) {
    const flight = length(point.x - sling.x, point.y - sling.y) / sling.speed;
    point = { x: target.x + target.vx * flight, y: target.y + target.vy * flight };
  }
  return point;
}

export const shotAt = (snapshot, target) => shotThrough(snapshot, meetingPoint(snapshot, target));

/** A shot at the lowest enemy on the field, if there is one and the sling is loaded. */
export function botShot(snapshot) {
  const [lowest] = enemiesOf(snapshot).sort((a, b) => b.y - a.y || a.id - b.id);
  if (snapshot.sling.loaded && lowest?.y > 0) return shotAt(snapshot, lowest);
}

/** Lets the bot play a run to its end, looking every `stride` ticks. Returns the events. */
export function playBot(run, { stride = 6, watch } = {}) {
  const events = [];
  for (;;) {
    const snapshot = run.snapshot();
    watch?.(snapshot);
    if (snapshot.phase === 'over') return events;
    const action = botShot(snapshot);
    if (action) run.act(action);
    events.push(...run.step(stride));
  }
}
