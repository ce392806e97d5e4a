// Bots for the bomber game. Each takes a snapshot, and returns the actions to make before the next tick.

export const ofKind = ({ entities }, wanted) => entities.filter(({ kind }) => kind === wanted);

const BLOCKS_PER_BOMB = 2;

/** Bombs the tallest buildings that are still ahead. */
export function aimBombs(snapshot) {
  if (!snapshot.bombs) return [];
  const [helicopter] = ofKind(snapshot, 'helicopter');
  const bombs = ofKind(snapshot, 'bomb');
  const falling = ({ x, width }) => bombs.filter((bomb) => Math.abs(bomb.x - x) <= width / 2).length;
  const ahead = ofKind(snapshot, 'building')
    .map((building) => ({ ...building, blocks: building.blocks - BLOCKS_PER_BOMB * falling(building) }))
    .filter(({ x, width, blocks }) => blocks > 0 && x + width / 2 > helicopter.x)
    .sort((a, b) => b.blocks - a.blocks);
  const isBelow = ({ x, width }) => Math.abs(x - helicopter.x) < width / 2;
  return ahead.slice(0, snapshot.bombs).some(isBelow) ? [{ type: 'bomb' }] : [];
}

/** Shoots a monster that is close ahead in the helicopter's row. */
export function defend(snapshot) {
  const [{ x, y }] = ofKind(snapshot, 'helicopter');
  const threatens = (monster) => monster.x > x && monster.x - x < 120 && Math.abs(monster.y - y) < 21;
  return ofKind(snapshot, 'monster').some(threatens) ? [{ type: 'missile' }] : [];
}

export const aimer = (snapshot) => [...aimBombs(snapshot), ...defend(snapshot)];

/** Defends itself, but spreads its bombs over each pass without looking down. */
export function blind(seed) {
  let state = seed + 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  return (snapshot) => {
    const [{ x, vx }] = ofKind(snapshot, 'helicopter');
    const looksLeft = Math.max(1, ((snapshot.field.width - x) / vx) * 20);
    return [...(random() < snapshot.bombs / looksLeft ? [{ type: 'bomb' }] : []), ...defend(snapshot)];
  };
}

/** Plays a run to its end, looking twenty times a second. Returns the events. */
export function fly(run, bot, watch) {
  const events = [];
  for (let snapshot = run.snapshot(); snapshot.phase === 'playing'; snapshot = run.snapshot()) {
    watch?.(snapshot);
    for (const action of bot(snapshot)) run.act(action);
    events.push(...run.step(3));
  }
  return events;
}
