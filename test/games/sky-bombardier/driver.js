import { sendKeys, sendMouse } from '../../support/commands.js';
import { defineDriver } from '../../support/driver.js';
import { advanceUntil, nextTask, toPage } from '../../support/game.js';
import { ofKind } from './bots.js';

const BOMB = { type: 'bomb' };

function isOverBuilding(snapshot) {
  const [helicopter] = ofKind(snapshot, 'helicopter');
  return ofKind(snapshot, 'building').some(({ x, width }) => Math.abs(x - helicopter.x) < width / 3);
}

/** Flies on to a building, and has `drop` let a bomb go. It leaves on the next tick. */
async function bomb(
  game,
  drop = () => sendMouse({ type: 'click', position: toPage(game, { x: 360, y: 300 }) }),
) {
  advanceUntil(() => game.snapshot().bombs && isOverBuilding(game.snapshot()), 10, 10);
  await drop();
}

async function hit(game, drop) {
  await bomb(game, drop);
  const { blocks } = game.snapshot();
  advanceUntil(() => game.snapshot().blocks < blocks, 2, 20);
  await nextTask();
}

export const bomber = defineDriver({
  tag: 'sky-bombardier',
  naturalSize: { width: 900, height: 560 },
  hudEdge: 'bottom',
  firstReadout: 'blocks',
  key: { name: 'Space', actions: [BOMB] },
  hasPad: true,
  heldKey: 'ArrowUp',
  easy: 'seed="d" energy="30"',
  idleScore: 20,
  ending: 'health',
  rule: { attribute: 'spawn-interval', property: 'spawnInterval', fallback: 4 },
  // No attribute picks the monsters, but a crowded sky has every kind.
  colors: { bat: '', ghost: '', wasp: '', window: '' },
  notice: { english: 'Roofs ahead!', german: 'Achtung, Dächer!' },
  // An untouched city is at least seven blocks high, and no city more than twelve.
  path: { hint: [0, 300], banner: [130, 456] },
  figure: 'hero',
  busiest: 'city="20" energy="0"',
  crowded: 'seed="a" spawn-interval="0.1" energy="0"',
  score: (game) => hit(game),
  scoreByKeys: (game) => hit(game, () => sendKeys({ press: 'Space' })),

  steady: { seed: 'guest', energy: '0' },
  // The first monster needs four seconds to arrive, which is longer than the suite's own time limit.
  losing: { energy: '15', 'spawn-interval': '0.2', 'time-limit': '10' },
  gesture: { from: { x: 360, y: 400 }, to: { x: 260, y: 300 }, actions: [BOMB] },
  overshoot: { from: { x: 360, y: 300 }, to: { x: 400, y: 700 }, actions: [BOMB] },
  aimToScore: (game) => bomb(game),
});
