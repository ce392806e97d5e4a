import { sendKeys, sendMouse } from '../../support/commands.js';
import { defineDriver } from '../../support/driver.js';
import { advanceUntil, centreOf, clock, nextTask, parts, release } from '../../support/game.js';
import { hold, ofKind, playerOf, THROW } from './bots.js';

/** Holds the Right button with the real mouse until the condition holds. */
async function walkUntil(game, condition) {
  const [, right] = parts(game, 'pad-button');
  right.scrollIntoView({ block: 'nearest' });
  await sendMouse({ type: 'move', position: centreOf(right) });
  await sendMouse({ type: 'down' });
  try {
    advanceUntil(condition, 2, 30);
  } finally {
    await release();
  }
  await nextTask();
}

// With this seed the first coins lie along the floor, and the first fire hangs from the ceiling.
const SEED = '620';

/** What one press and release of the field records. */
export const FLIGHT = [hold('right'), hold('thrust'), hold('right', false), hold('thrust', false)];

export const jetpack = defineDriver({
  tag: 'jetpack-run',
  naturalSize: { width: 900, height: 500 },
  key: { name: 'Space', actions: [THROW] },
  hasPad: true,
  heldKey: 'ArrowLeft',
  easy: `seed="${SEED}" health="21" hazard-rate="3"`,
  ending: 'health',
  firstReadout: 'health',
  rule: { attribute: 'power-up-rate', property: 'powerUpRate', fallback: 1 },
  ruleTexts: { kind: /multiplier/, oneAndAHalf: '150%', two: '2x', ambiguous: '1,500%' },
  colors: { pilot: '' },
  notice: { english: 'Dive again and again to get free!', german: 'Tauch immer wieder ab, um loszukommen!' },
  path: { hint: [30, 420], banner: [30, 420] },
  figure: 'hero',
  busiest: 'difficulty="hard" health="0"',
  crowded: 'seed="a" health="0" coin-rate="4" hazard-rate="4" power-up-rate="4"',

  score(game) {
    const before = game.score;
    return walkUntil(game, () => game.score > before);
  },

  async scoreByKeys(game) {
    await sendKeys({ down: 'd' });
    advanceUntil(() => game.score, 2, 30);
    await sendKeys({ up: 'd' });
    await nextTask();
  },

  // Up into a fire line, which is the one hazard that takes no score.
  async keepScore(game) {
    const { health } = game.snapshot();
    clock.advance(2 / 60);
    await sendKeys({ down: 'w' });
    clock.advance(2 / 60);
    await sendKeys({ down: 'd' });
    advanceUntil(() => game.snapshot().health < health, 5, 30);
    await sendKeys({ up: 'd' });
    advanceUntil(() => game.phase === 'over', 5, 6);
    await sendKeys({ up: 'w' });
  },

  steady: { seed: SEED, health: '0' },
  losing: { seed: '208', health: '1', 'coin-rate': '4', 'hazard-rate': '4', 'time-limit': '0' },
  gesture: { from: { x: 330, y: 330 }, to: { x: 250, y: 380 }, actions: FLIGHT },
  overshoot: { from: { x: 330, y: 330 }, to: { x: 400, y: 560 }, actions: FLIGHT },

  // The pilot slides the rest of the way.
  aimToScore: (game) =>
    walkUntil(game, () => ofKind(game.snapshot(), 'coin')[0].x - playerOf(game.snapshot()).x < 42),
});
