// Bots for the jetpack game. Each takes a snapshot, and returns the actions to make before its next look.

export const hold = (control, down = true) => ({ type: 'hold', control, down });
export const DIVE = { type: 'dive' };
export const THROW = { type: 'throw' };

export const ofKind = ({ entities }, ...wanted) => entities.filter(({ kind }) => wanted.includes(kind));
export const playerOf = (snapshot) => ofKind(snapshot, 'player')[0];

/** Ticks between two looks. */
export const STRIDE = 3;

const [HIGHEST, LOWEST] = [46, 404];
const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

/** How far a point is from the middle of a fire's nearest flame, that many seconds from now. */
export function distanceToFire(fire, x, y, seconds = 0) {
  const [across, down] = [x - fire.x, y - fire.y];
  if (fire.kind === 'fire-line') {
    const { dx, dy } = fire;
    const along = clamp((across * dx + down * dy) / (dx * dx + dy * dy), -1, 1);
    return Math.sqrt((across - along * dx) ** 2 + (down - along * dy) ** 2);
  }
  const [top, bottom] = [44 + fire.gap / 2, 406 - fire.gap / 2];
  const unbent = fire.y + fire.vy * seconds;
  const middle = 2 * clamp(unbent, top, bottom) - unbent;
  const beside = Math.max(0, Math.abs(across) - fire.width / 2);
  return Math.sqrt(beside ** 2 + (Math.abs(y - middle) - fire.gap / 2) ** 2);
}

const wantsThrust = ({ y, vy }, height) => y + vy * 0.2 > height;

/** Flies to a height, and dives out of any magnet. */
export function steer(snapshot, height, direction = 1) {
  const player = playerOf(snapshot);
  const actions = [
    hold('right', direction > 0),
    hold('left', direction < 0),
    hold('thrust', wantsThrust(player, height)),
  ];
  return player.state === 'held' ? [...actions, DIVE] : actions;
}

/** Runs along the floor and looks at nothing. */
export const walker = (snapshot) => steer(snapshot, Infinity);

const nextPrize = (snapshot) => {
  const { x } = playerOf(snapshot);
  return ofKind(snapshot, 'coin', 'power-up')
    .filter((prize) => prize.x > x)
    .sort((a, b) => a.x - b.x)[0];
};

/** Goes for the next coin, whatever is in the way. */
export const careless = (snapshot) => steer(snapshot, nextPrize(snapshot)?.y ?? Infinity);

/** How many ticks of running a plan must be safe for. */
const FORESIGHT = 78;
/** In order of preference: run, wait and then run, back off, stay. */
const PACES = [
  ...[0, 18, 45, 75].map((wait) => ({ wait, direction: 1 })),
  { wait: 0, direction: -1 },
  { wait: 0, direction: 0 },
];
const HEIGHTS = Array.from({ length: 13 }, (_, index) => 40 + index * 32);

/** Imagines waiting, then running on, at a height. Returns the tick of the first hit, if any. */
function firstHit(player, wasThrusting, dangers, runSpeed, { height, wait, direction }) {
  const body = { ...player };
  for (let tick = 0, thrusting = wasThrusting; tick < wait + FORESIGHT; tick += STRIDE) {
    const thrust = wantsThrust(body, height);
    if (thrust && !thrusting) body.vy = body.y >= LOWEST ? -340 : Math.min(body.vy, 240) - 110;
    thrusting = thrust;
    for (let step = 0; step < STRIDE; step++) {
      body.vx += ((tick < wait || body.x > player.goal ? 0 : direction * runSpeed) - body.vx) * 0.17;
      body.vy = clamp(body.vy + (thrust ? (body.vy > 0 ? -2090 : -950) : 1050) / 60, -340, 480);
      body.x = Math.max(player.leftmost, body.x + body.vx / 60);
      body.y = clamp(body.y + body.vy / 60, HIGHEST, LOWEST);
      if (body.y === HIGHEST || body.y === LOWEST) body.vy = 0;
    }
    const seconds = (tick + STRIDE) / 60;
    for (const danger of dangers) {
      const { x, y, vx, vy, radius } = danger;
      const room = radius
        ? Math.sqrt((x + vx * seconds - body.x) ** 2 + (y + vy * seconds - body.y) ** 2) - radius
        : distanceToFire(danger, body.x, body.y, seconds) - 7;
      if (room < player.radius + 4) return tick;
    }
  }
  return Infinity;
}

/** Goes for coins by the first way that looks safe. It sees only what is on screen, and throws no water. */
export function careful({
  runSpeed = 220,
  avoids = ['fire-line', 'fire-beam', 'boomerang', 'ice-ball'],
} = {}) {
  let thrusting = false;
  return (snapshot) => {
    const player = playerOf(snapshot);
    const dangers = ofKind(snapshot, ...avoids).filter(({ x }) => Math.abs(x - player.x - 140) < 300);
    const wish = nextPrize(snapshot)?.y ?? player.y;
    const heights = [wish, ...HEIGHTS].sort((a, b) => Math.abs(a - wish) - Math.abs(b - wish));
    // One fire at a time: a plan may stop in the clear stretch after the next.
    const ends = ofKind(snapshot, 'fire-line', 'fire-beam').map(({ x, dx, width }) => x + (dx ?? width / 2));
    const goal = (ends.find((end) => end + 30 > player.x) ?? Infinity) + 45;
    const start = { ...player, goal, leftmost: snapshot.cameraX + player.radius };
    let best = { hit: -1 };
    for (const plan of PACES.flatMap((pace) => heights.map((height) => ({ height, ...pace })))) {
      const hit = firstHit(start, thrusting, dangers, runSpeed, plan);
      if (hit > best.hit) best = { ...plan, hit };
      if (hit === Infinity) break;
    }
    thrusting = wantsThrust(player, best.height);
    return steer(snapshot, best.height, best.wait ? 0 : best.direction);
  };
}

/** Plays until the run ends or `isDone` says so. Returns the events. */
export function fly(run, bot, isDone) {
  const events = [];
  for (let now = run.snapshot(); now.phase === 'playing' && !isDone?.(now); now = run.snapshot()) {
    for (const action of bot(now)) run.act(action);
    events.push(...run.step(STRIDE));
  }
  return events;
}
