import { sendKeys, sendMouse } from '../../support/commands.js';
import { defineDriver } from '../../support/driver.js';
import { advanceUntil, clock, nextTask, toPage } from '../../support/game.js';

const MIDDLE = 180;
const steer = (x) => ({ type: 'steer', x });
const clickAt = (game, x) => sendMouse({ type: 'click', position: toPage(game, { x, y: 400 }) });

/** The lowest fruit that is still above the basket. */
const nextFruit = (game) => game.snapshot().entities.find(({ kind, y }) => kind !== 'bomb' && y < 500);

async function waitForScore(game) {
  const before = game.score;
  advanceUntil(() => game.score > before, 5, 20);
  await nextTask();
}

export const fruitCatch = defineDriver({
  tag: 'fruit-catch',
  entry: '/dist/own-game/module.js',
  standalone: '/dist/own-game/classic.js',
  loadRules: async () => (await import('/dist/own-game/rules.js')).default,
  lazyChunk: '/own-game/runtime-',
  hasPrivateLit: false,
  madeKeys: ['setting.lives', 'setting.spawn-interval', 'setting.speed', 'stat.caught'],

  naturalSize: { width: 360, height: 640 },
  fillsBox: true,
  timeLimit: 60,
  key: { name: 'ArrowLeft', actions: [steer(MIDDLE - 7)] },
  keyGoesOn: true,
  heldKey: 'd',
  // Only one thing falls in the middle, and it is a bomb.
  easy: 'seed="s194" time-limit="10"',
  ending: 'time',
  rule: { attribute: 'spawn-interval', property: 'spawnInterval', fallback: 0.6 },
  colors: { apple: '', pear: '' },
  notice: { english: 'New best!', german: 'Neuer Rekord!' },
  path: { hint: [530, 585], banner: [530, 585] },
  figure: 'apple',
  figureUrl: '/assets/images/whack-a-mole/mole.png',
  busiest: 'difficulty="hard" lives="0"',
  crowded: 'seed="a" spawn-interval="0.2" lives="0"',

  async score(game) {
    await clickAt(game, nextFruit(game).x);
    await waitForScore(game);
    if (game.phase === 'playing') await clickAt(game, MIDDLE);
  },

  async scoreByKeys(game) {
    const gap = () => nextFruit(game).x - game.snapshot().state.x;
    const key = gap() < 0 ? 'ArrowLeft' : 'ArrowRight';
    await sendKeys({ down: key });
    advanceUntil(() => Math.abs(gap()) < 20, 1);
    await sendKeys({ up: key });
    clock.frame();
    await waitForScore(game);
  },

  // Two fruits land within a short run: the first at the side, and the second in the middle.
  steady: { seed: 's5', speed: '520' },
  soundDelay: 1.7,
  losing: { seed: 's194', speed: '170', lives: '1', 'time-limit': '10' },
  gesture: {
    from: { x: 260, y: 400 },
    to: { x: MIDDLE, y: 420 },
    actions: [steer(260), steer(MIDDLE)],
    tolerance: 2,
  },
  overshoot: { from: { x: 260, y: 400 }, to: { x: 260, y: 760 }, actions: [steer(260)], tolerance: 2 },
  secondFinger: [steer(315), steer(300)],
  aimToScore: (game) => clickAt(game, nextFruit(game).x),
});
